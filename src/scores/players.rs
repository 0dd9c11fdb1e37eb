//! The two people at the keyboard.

use super::{Name, NameError};
use crate::game::{ByMark, Mark};

/// Two different names, unless a merge has made them one since they sat down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Players(ByMark<Name>);

impl Players {
    pub(crate) fn names(&self) -> ByMark<Name> {
        ByMark::from_fn(|mark| self.get(mark).clone())
    }

    pub(crate) fn new(x: Name, o: Name) -> Result<Self, NameError> {
        if x == o { Err(NameError::Taken) } else { Ok(Self(ByMark { x, o })) }
    }

    /// The same two, but with `name` playing `mark`.
    pub(crate) fn with(&self, mark: Mark, name: Name) -> Result<Self, NameError> {
        let mut names = self.names();
        *names.get_mut(mark) = name;
        Self::new(names.x, names.o)
    }

    /// For two who have played, and whom a merge may since have made one.
    pub(crate) fn perhaps_merged(names: ByMark<Name>) -> Self {
        Self(names)
    }

    pub(crate) fn are_merged(&self) -> bool {
        self.0.x == self.0.o
    }

    /// What someone who gives no name is called.
    pub(crate) fn default_name(mark: Mark) -> Name {
        Name::trusted(&format!("Player {}", mark.player_number()))
    }

    /// What the computer is called when it is given no name.
    pub(crate) fn computer_name() -> Name {
        Name::trusted("Computer")
    }

    pub(crate) fn get(&self, mark: Mark) -> &Name {
        self.0.get(mark)
    }

    /// Their name, or just their mark if they gave none.
    pub(crate) fn short_name(&self, mark: Mark) -> String {
        let name = self.get(mark);
        if *name == Self::default_name(mark) { mark.to_string() } else { name.to_string() }
    }

    pub(crate) fn mark_of(&self, name: &Name) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.get(mark) == name)
    }
}

impl Default for Players {
    fn default() -> Self {
        Self(ByMark::from_fn(Self::default_name))
    }
}
