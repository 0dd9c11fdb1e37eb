//! From SGF's text to the properties along each line of a game, by way of `sgf_parse`.

use std::{iter, thread};

use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfNode, SgfProp};

use crate::record::RecordError;

/// The crate drops a tree by recursion, so the stack must have room for every node.
const STACK_PER_NODE: usize = 512;
const LEAST_STACK: usize = 1 << 20;

/// No game has as many moves, so a longer line is refused all the same.
const LONGEST_LINE: usize = 500;

pub(super) struct Tree {
    pub main_line: Vec<Prop>,
    /// Each from the first move on, with only the properties that put stones on the board.
    pub variations: Vec<Vec<Prop>>,
    /// Those beyond the limit are left out.
    pub has_too_many: bool,
}

/// With so many variations at `most`.
pub(super) fn tree(text: &str, most: usize) -> Result<Tree, RecordError> {
    let stack = LEAST_STACK + STACK_PER_NODE * text.matches(';').count();
    thread::scope(|scope| {
        let parser =
            thread::Builder::new().stack_size(stack).spawn_scoped(scope, || parse(text, most));
        let line = parser.map_err(|_| RecordError::OutOfMemory)?.join();
        line.ok().flatten().ok_or(RecordError::DamagedSgf)
    })
}

fn parse(text: &str, most: usize) -> Option<Tree> {
    // The crate reads a game that says `GM[1]`, or nothing, as Go. Under this root all are read alike.
    let trees = sgf_parse::parse(&format!("(;GM[4]{text})")).ok()?;
    let [GameTree::Unknown(root)] = trees.as_slice() else { return None };
    let game = root.children().next()?;
    let properties = Vec::from_iter(game.main_variation().flat_map(SgfNode::properties).cloned());
    // The crate keeps only the capitals of a name such as `SiZe`, so it would drop a move like `w[aa]`.
    let is_whole = properties.iter().all(|property| !property.identifier().is_empty());
    let mut variations = Vec::from_iter(lines(game).skip(1).take(most.saturating_add(1)));
    let has_too_many = variations.len() > most;
    variations.truncate(most);
    is_whole.then_some(Tree { main_line: properties, variations, has_too_many })
}

/// The stones from `root` to each of its leaves, the main line first.
fn lines(root: &SgfNode<Prop>) -> impl Iterator<Item = Vec<Prop>> {
    let (mut waiting, mut line) = (vec![(root, 0)], Vec::new());
    iter::from_fn(move || {
        loop {
            let (node, before) = waiting.pop()?;
            line.truncate(before);
            let is_stone = |property: &&Prop| {
                ["B", "W", "AB", "AW", "AE", ""].contains(&&*property.identifier())
            };
            line.extend(node.properties().filter(is_stone));
            let children = Vec::from_iter(node.children());
            waiting.extend(children.iter().rev().map(|&child| (child, line.len())));
            if children.is_empty() {
                return Some(line.iter().copied().take(LONGEST_LINE).cloned().collect());
            }
        }
    })
}
