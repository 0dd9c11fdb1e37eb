//! The `tictactoe` program.

fn main() -> std::process::ExitCode {
    tictactoe::run()
}
