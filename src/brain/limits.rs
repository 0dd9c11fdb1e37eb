//! What the manager's `INFO` lines allow: time, nodes, memory and the rule.

use std::time::Duration;

use crate::disk::MIB;

/// The time for a move when the manager sets none.
const DEFAULT_TURN: Duration = Duration::from_secs(1);
/// A move gets this part of the game's time that is left, so that it never runs out.
const MOVES_AHEAD: u32 = 15;
/// Memory for all but the engine's tables: the program itself, and its boards.
const RESERVED: u64 = 13 * MIB;
const LEAST_TABLES: u64 = 12 * MIB;

/// Each is `None` where there is no limit.
#[derive(Default)]
pub(super) struct MatchLimits {
    timeout_turn: Option<Duration>,
    timeout_match: Option<Duration>,
    time_left: Option<Duration>,
    max_node: Option<u64>,
    pub max_memory: Option<u64>,
    /// Flags for exactly five, renju and others. Without any, five or more win.
    rule: u64,
}

impl MatchLimits {
    /// The protocol has no reply to `INFO`, and says to ignore what is unknown.
    pub(super) fn set(&mut self, key: &str, value: &str) {
        // The time that is left can be negative, and Yixin-Board sends -1 nodes for no limit.
        let Ok(number) = value.parse::<i64>() else { return };
        let number = u64::try_from(number).unwrap_or(0);
        let unless_zero = Some(number).filter(|&number| number > 0);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.timeout_turn = Some(Duration::from_millis(number)),
            "timeout_match" => self.timeout_match = unless_zero.map(Duration::from_millis),
            "time_left" => self.time_left = Some(Duration::from_millis(number)),
            "max_node" => self.max_node = unless_zero,
            "max_memory" => self.max_memory = unless_zero,
            "rule" => self.rule = number,
            _ => {}
        }
    }

    pub(super) fn check_rule(&self) -> Result<(), String> {
        match self.rule {
            0 => Ok(()),
            rule => Err(format!("I play only five or more in a row (rule 0), and not rule {rule}")),
        }
    }

    pub(super) fn time_for_move(&self) -> Duration {
        let turn = self.timeout_turn.unwrap_or(DEFAULT_TURN);
        self.time_left.or(self.timeout_match).map_or(turn, |left| turn.min(left / MOVES_AHEAD))
    }

    /// The share of the limit on nodes that so many `nodes` are.
    pub(super) fn share_of_nodes(&self, nodes: u64) -> f64 {
        self.max_node.map_or(0.0, |most| nodes as f64 / most as f64)
    }

    /// How long a move is likely to take, for the size of the tables. A node takes about a microsecond.
    pub(super) fn likely_time(&self) -> Duration {
        self.time_for_move().min(self.max_node.map_or(Duration::MAX, Duration::from_micros))
    }

    pub(super) fn room_for_tables(&self) -> Result<u64, String> {
        let room = self.max_memory.map_or(u64::MAX, |most| most.saturating_sub(RESERVED));
        if room < LEAST_TABLES {
            return Err(format!("I need {} MiB of memory", (RESERVED + LEAST_TABLES) / MIB));
        }
        Ok(room)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(infos: &str) -> MatchLimits {
        let mut limits = MatchLimits::default();
        for (key, value) in infos.split(' ').filter_map(|info| info.split_once('=')) {
            limits.set(key, value);
        }
        limits
    }

    #[test]
    fn a_move_keeps_within_its_turn_and_the_match() {
        for (infos, milliseconds) in [
            ("folder=x", 1000),
            ("timeout_turn=0", 0),
            ("timeout_turn=600 timeout_match=0 time_left=2147483647", 600),
            ("timeout_turn=30000 timeout_match=180000", 12_000),
            ("timeout_turn=30000 timeout_match=180000 time_left=1500", 100),
            ("timeout_turn=30000 time_left=-20", 0),
        ] {
            assert_eq!(limits(infos).time_for_move().as_millis(), milliseconds, "{infos}");
        }
    }

    #[test]
    fn the_tables_leave_room_for_everything_else() {
        let limited = |memory: u64| limits(&format!("timeout_turn=30000 max_memory={memory}"));
        assert_eq!(limited(70 * MIB).room_for_tables(), Ok(57 * MIB));
        assert_eq!(limited(8 * MIB).room_for_tables(), Err("I need 25 MiB of memory".to_owned()));
        assert_eq!(limited(0).room_for_tables(), Ok(u64::MAX));
    }
}
