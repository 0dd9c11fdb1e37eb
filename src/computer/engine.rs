//! Puts the solver and the playing search to work on one position, and shares a budget between them.

use super::engine::{Engine, SearchInfo};
use super::limits::{Budget, Limits};
use super::pattern::Threat;
use super::position::Position;
use super::score::Score;
use super::solver::{Attack, RootMove, RootMoves, Solver, Verdict};
use crate::game::{Game, Square};

/// The length of a win is a detail, so it gets no more than this. It is ample up to 4×4.
const MEASURE_NODES: u64 = 1_500_000;
/// With no more empty squares than this, a proof is likely.
const FEW_SQUARES: usize = 36;
/// On a board up to this size it is still worth a try.
const MIDDLE_SIZE: u8 = 8;

/// What is proved about a move on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub square: Square,
    pub verdict: Option<Verdict>,
    /// The plies to a win or a loss, this move included.
    pub plies: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub value: Option<Verdict>,
    /// The first of the best moves in reading order, or else a guess.
    pub best: Square,
    /// One for each empty square, in reading order.
    pub findings: Vec<Finding>,
    /// What the playing search found, if the solver left it anything to do.
    pub search: Option<SearchInfo>,
}

/// The value alone, if the game goes on and the budget is enough.
pub fn value(game: &Game, budget: Budget) -> Option<Verdict> {
    let mut roots = RootMoves::new(Solver::new(game, budget)?);
    roots.prove_value(1.0);
    roots.value()
}

/// As much as the budget can prove. `None` if the game is over.
pub fn analyze(game: &Game, budget: Budget) -> Option<Analysis> {
    let mut roots = RootMoves::new(Solver::new(game, budget)?);
    roots.prove_value(if is_solvable(game) { 0.75 } else { 0.5 });
    let mut value = roots.value();
    let search = if value.is_some() {
        roots.solver.clock.stage(0.1);
        if value == Some(Verdict::Win) {
            let _ = roots.find_fastest_win(Attack::Any);
        }
        roots.prove_squares(0.9);
        roots.solver.clock.stage(1.0);
        roots.measure(MEASURE_NODES);
        None
    } else {
        search_the_rest(&mut Engine::default(), game, &roots, budget)
    };

    let board = &roots.solver.board;
    let finding = |root: &RootMove| Finding {
        square: board.square(root.cell),
        verdict: root.verdict(),
        plies: root.plies(),
    };
    let mut findings: Vec<_> = roots.moves.iter().map(finding).collect();
    findings.sort_by_key(|finding| finding.square);
    for finding in findings.iter_mut().filter(|finding| finding.verdict.is_none()) {
        match search.as_ref().map(|info| (info.score, info.best)) {
            Some((Score::Win(_), best)) if best == finding.square => {
                finding.verdict = Some(Verdict::Win)
            }
            Some((Score::Loss(_), _)) => finding.verdict = Some(Verdict::Loss),
            _ => continue,
        }
        value = finding.verdict;
    }
    let proved = roots.best_by_length().into_iter().min().map(|cell| board.square(cell));
    let best = forced_move(game).or(search.as_ref().map(|info| info.best)).or(proved)?;
    Some(Analysis { value, best, findings, search })
}

/// The best move that `budget` can find. `None` if the game is over.
pub(crate) fn best_move(engine: &mut Engine, game: &Game, budget: Budget) -> Option<SearchInfo> {
    choose_best(engine, game, budget, |roots| {
        roots.best_by_length().into_iter().min().map(|cell| roots.solver.board.square(cell))
    })
}

/// The same, where `pick` chooses among moves that the solver proves equally good.
pub(super) fn choose_best(
    engine: &mut Engine,
    game: &Game,
    budget: Budget,
    pick: impl FnOnce(&mut RootMoves) -> Option<Square>,
) -> Option<SearchInfo> {
    let is_small = game.empty_squares().count() <= FEW_SQUARES;
    let mut roots;
    if is_solvable(game) {
        roots = RootMoves::new(Solver::new(game, budget)?);
        roots.prove_value(if is_small { 0.9 } else { 0.3 });
    } else {
        // The playing search can overlook a long VCF whose fours lead nowhere one by one.
        roots = RootMoves::new(Solver::for_vcfs(game, budget)?);
        roots.solver.clock.stage(0.2);
        let _ = roots.prove_vcfs();
    }
    let most = roots.moves.len() as u16;
    let score = match roots.value() {
        Some(Verdict::Win) => {
            for (attack, share) in
                [(Attack::Vct, 0.3), (Attack::Any, if is_small { 0.9 } else { 0.2 })]
            {
                roots.solver.clock.stage(share);
                let _ = roots.find_fastest_win(attack);
            }
            Score::Win(roots.best().filter_map(RootMove::most_plies).min().unwrap_or(most))
        }
        Some(Verdict::Draw) => {
            roots.prove_squares(if is_small { 0.6 } else { 0.2 });
            if !is_small {
                let info = search_the_rest(engine, game, &roots, budget)?;
                return Some(SearchInfo { score: Score::Draw, ..info });
            }
            Score::Draw
        }
        Some(Verdict::Loss) if is_small => {
            roots.solver.clock.stage(0.9);
            roots.measure(u64::MAX);
            Score::Loss(roots.best().map(|root| root.most_plies().unwrap_or(most)).max()?)
        }
        Some(Verdict::Loss) | None => return search_the_rest(engine, game, &roots, budget),
    };
    let best = forced_move(game).or_else(|| pick(&mut roots))?;
    Some(SearchInfo { best, line: vec![best], score, depth: 0, nodes: roots.solver.clock.nodes })
}

/// Whether the solver is worth asking: few squares are left, or the lines are too long to be made.
pub(super) fn is_solvable(game: &Game) -> bool {
    let rules = game.rules();
    rules.size() <= MIDDLE_SIZE
        || rules.win() + 1 >= rules.size()
        || game.empty_squares().count() <= FEW_SQUARES
}

/// Gives the playing search the moves that are still open, and what is left of the budget.
fn search_the_rest(
    engine: &mut Engine,
    game: &Game,
    roots: &RootMoves,
    budget: Budget,
) -> Option<SearchInfo> {
    let open: Vec<_> = roots.open().map(|root| roots.solver.board.square(root.cell)).collect();
    let only = if open.len() < roots.moves.len() { &*open } else { &[] };
    let rest = |nodes| budget(roots.solver.clock.nodes + nodes);
    engine.search(game, Limits { only, ..Limits::new(&rest) })
}

/// The first win on the spot, or else the one block that does not lose on the spot.
pub(super) fn forced_move(game: &Game) -> Option<Square> {
    let position = Position::new(game);
    let opponent = game.turn().opponent();
    let block = position.five(opponent).filter(|_| position.threats(opponent, Threat::Five) == 1);
    position.five(game.turn()).or(block).map(|cell| position.square(cell))
}
