//! The shapes that players have names for, and what each means.

/// What one move can make, weakest first. The names are gomoku's: with another line length a four
/// is one mark short of a win, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    OpenTwo,
    OpenThree,
    TwoThrees,
    Four,
    FourThree,
    TwoFours,
    OpenFour,
    Win,
}

impl Shape {
    /// Whether it leaves the opponent more to stop than one move can.
    pub(super) fn is_double(self) -> bool {
        matches!(self, Self::TwoThrees | Self::FourThree | Self::TwoFours | Self::OpenFour)
    }

    /// Its name where `win` in a row wins, with any article.
    pub(crate) fn name(self, win: u8) -> String {
        let [two, three, four] = [3, 2, 1].map(|missing| number(win.saturating_sub(missing)));
        let a = if four.starts_with('e') { "an" } else { "a" };
        match (self, win) {
            (Self::Win, _) => format!("{} in a row", number(win)),
            (Self::Four, 3) => "two in a row".to_owned(),
            (Self::TwoFours | Self::OpenFour, 3) => "a fork".to_owned(),
            (Self::OpenTwo, _) => format!("an open {two}"),
            (Self::OpenThree, _) => format!("an open {three}"),
            (Self::TwoThrees, _) => format!("two {}", plural(three)),
            (Self::Four, _) => format!("{a} {four}"),
            (Self::FourThree, _) => format!("{a} {four}-{three}"),
            (Self::TwoFours, _) => format!("two {}", plural(four)),
            (Self::OpenFour, _) => format!("an open {four}"),
        }
    }

    /// Its name with no article, as a heading has it.
    pub(crate) fn term(self, win: u8) -> String {
        let name = self.name(win);
        name.strip_prefix("a ").or(name.strip_prefix("an ")).unwrap_or(&name).to_owned()
    }

    /// Why it matters, in a sentence.
    pub(crate) fn meaning(self, win: u8) -> String {
        let [three, four] = [2, 1].map(|missing| number(win.saturating_sub(missing)));
        let [open_three, open_four] =
            [Self::OpenThree, Self::OpenFour].map(|shape| shape.name(win));
        match self {
            Self::OpenTwo => format!("One more mark makes {open_three}."),
            Self::OpenThree => format!("Unless it is stopped, one more mark makes {open_four}."),
            Self::TwoThrees => {
                format!("Only one can be stopped, and the other becomes {open_four}.")
            }
            Self::Four => "One more mark wins, so it must be blocked at once.".to_owned(),
            Self::FourThree => {
                format!("The {four} must be blocked, so the {three} becomes {open_four}.")
            }
            Self::TwoFours | Self::OpenFour => {
                "It wins on two squares, and only one can be blocked.".to_owned()
            }
            Self::Win => "That wins the game.".to_owned(),
        }
    }
}

fn number(count: u8) -> &'static str {
    const WORDS: &str = "none one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
    WORDS.split(' ').nth(count.into()).unwrap_or_default()
}

fn plural(number: &str) -> String {
    format!("{number}{}", if number.ends_with('x') { "es" } else { "s" })
}
