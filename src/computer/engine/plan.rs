//! How a budget is divided. Each share is of what is left when its stage starts.

/// For `think`, in the order of its stages.
pub(super) struct Plan {
    /// The solver excludes the moves that allow a VCF, since the playing search can overlook a long one.
    pub opponents_vcfs: f64,
    /// The prover looks for a VCF, and then for any win. Most wins are found at this first try.
    pub own_vcf: f64,
    pub first_try: f64,
    /// The playing search, whose score tells whose win the prover's second try should look for.
    pub search: f64,
    pub second_try: f64,
    pub shortening: f64,
    /// The playing search tries other moves than the prover, and may still find a quicker end.
    pub after_a_proof: f64,
}

/// To choose a move. More time for the prover wins no more games, so it only gets what the search leaves.
pub(super) const PLAY: Plan = Plan {
    opponents_vcfs: 0.2,
    own_vcf: 0.015,
    first_try: 0.02,
    search: 1.0,
    second_try: 0.5,
    shortening: 0.7,
    after_a_proof: 1.0,
};
/// To tell what is true of a position.
pub(super) const JUDGE: Plan = Plan { own_vcf: 0.1, search: 0.04, second_try: 0.84, ..PLAY };
/// The same, where the length of a win or a loss matters little.
pub(super) const JUDGE_BRIEFLY: Plan = Plan { shortening: 0.15, after_a_proof: 0.0, ..JUDGE };

/// For the solver, on a board where it is worth asking.
pub(super) struct SolverPlan {
    pub value: f64,
    /// For a win by threats, and then for a quicker one of any kind.
    pub win_by_threats: f64,
    pub quickest_win: f64,
    /// For the other moves that hold a draw.
    pub other_draws: f64,
}

/// With few squares the solver does it all. With more, most is left for `think`.
pub(super) const SMALL_BOARD: SolverPlan =
    SolverPlan { value: 0.9, win_by_threats: 0.3, quickest_win: 0.9, other_draws: 0.6 };
pub(super) const MIDDLE_BOARD: SolverPlan =
    SolverPlan { value: 0.3, win_by_threats: 0.3, quickest_win: 0.2, other_draws: 0.2 };

/// For `analyze`.
pub(super) struct AnalysisPlan {
    /// The solver's search for the value, for the quickest win, and for every square's verdict.
    pub value: f64,
    pub quickest_win: f64,
    pub squares: f64,
    /// If that is not enough, the prover's search for losing squares, and the part of it that finds a threat at all.
    pub losses: f64,
    pub threat: f64,
    /// For `think`. The rest goes to finding other moves that win.
    pub best_move: f64,
}

pub(super) const SOLVABLE: AnalysisPlan = AnalysisPlan {
    value: 0.6,
    quickest_win: 0.1,
    squares: 0.9,
    losses: 0.3,
    threat: 0.3,
    best_move: 0.88,
};
/// Here the solver only finds dead boards.
pub(super) const UNSOLVABLE: AnalysisPlan = AnalysisPlan { value: 0.05, ..SOLVABLE };
