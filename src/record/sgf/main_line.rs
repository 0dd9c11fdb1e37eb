//! From SGF's text to the properties along a game's main line, by way of `sgf_parse`.

use std::thread;

use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfNode, SgfProp};

use crate::record::RecordError;

/// The crate drops a tree by recursion, so the stack must have room for every node.
const STACK_PER_NODE: usize = 512;
const LEAST_STACK: usize = 1 << 20;

pub(super) struct MainLine {
    pub properties: Vec<Prop>,
    pub has_variations: bool,
}

pub(super) fn main_line(text: &str) -> Result<MainLine, RecordError> {
    let stack = LEAST_STACK + STACK_PER_NODE * text.matches(';').count();
    thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(stack).spawn_scoped(scope, || parse(text));
        let line = parser.map_err(|_| RecordError::OutOfMemory)?.join();
        line.ok().flatten().ok_or(RecordError::DamagedSgf)
    })
}

fn parse(text: &str) -> Option<MainLine> {
    // The crate reads a game that says `GM[1]`, or nothing, as Go. Under this root all are read alike.
    let trees = sgf_parse::parse(&format!("(;GM[4]{text})")).ok()?;
    let [GameTree::Unknown(root)] = trees.as_slice() else { return None };
    let game = root.children().next()?;
    let properties = Vec::from_iter(game.main_variation().flat_map(SgfNode::properties).cloned());
    let has_variations = game.main_variation().any(|node| node.children().count() > 1);
    // The crate keeps only the capitals of a name such as `SiZe`, so it would drop a move like `w[aa]`.
    let is_whole = properties.iter().all(|property| !property.identifier().is_empty());
    is_whole.then_some(MainLine { properties, has_variations })
}
