//! From SGF's text to the properties along each game's main line, by way of `sgf_parse`.

use std::thread;

use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, ParseOptions, SgfNode, parse_with_options};

use crate::record::RecordError;

/// The crate drops a tree by recursion, so the stack must have room for every node.
const STACK_PER_NODE: usize = 512;
const LEAST_STACK: usize = 1 << 20;

pub(super) fn main_lines(text: &str) -> Result<Vec<Vec<Prop>>, RecordError> {
    let stack = LEAST_STACK + STACK_PER_NODE * text.matches(';').count();
    thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(stack).spawn_scoped(scope, || parse(text));
        let lines = parser.map_err(|_| RecordError::OutOfMemory)?.join();
        lines.ok().flatten().ok_or(RecordError::DamagedSgf)
    })
}

fn parse(text: &str) -> Option<Vec<Vec<Prop>>> {
    // Otherwise a lost bracket, as in `;Bii];W[ca]`, makes an unknown property `BW` of two moves.
    let options = ParseOptions { convert_mixed_case_identifiers: false, lenient: false };
    // The crate reads a game that says `GM[1]`, or nothing, as Go. Under this root all are read alike.
    match parse_with_options(&format!("(;GM[4]{text})"), &options).ok()?.as_slice() {
        [GameTree::Unknown(root)] => Some(root.children().map(properties).collect()),
        _ => None,
    }
}

fn properties(game: &SgfNode<Prop>) -> Vec<Prop> {
    game.main_variation().flat_map(SgfNode::properties).cloned().collect()
}
