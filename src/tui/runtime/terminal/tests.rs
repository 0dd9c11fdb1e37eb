//! No input can cause a panic or an early error, so these tests run themselves on a pseudo-terminal.

use std::{env, io, thread};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::Terminal;

const IN_CHILD: &str = "TICTACTOE_TEST_CHILD";

/// Runs `fail` with the terminal taken, in a child, and returns the screen that it leaves.
fn screen_after(fail: fn(Terminal) -> io::Result<()>) -> String {
    if env::var_os(IN_CHILD).is_some() {
        println!("{:?}", Terminal::enter(true).and_then(fail));
        std::process::exit(1);
    }
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["--exact", "--nocapture", thread::current().name().unwrap()]);
    command.env(IN_CHILD, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut output = Vec::new();
    io::copy(&mut pair.master.try_clone_reader().unwrap(), &mut output).unwrap();
    assert!(!child.wait().unwrap().success());
    assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));

    let mut parser = vt100::Parser::new(24, 80, 0);
    parser.process(&output);
    let screen = parser.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(format!("{:?}", pair.master.get_termios().unwrap().local_flags).contains("ICANON"));
    screen.contents()
}

#[test]
fn an_error_restores_the_terminal() {
    assert!(screen_after(|_terminal| Err(io::Error::other("the cause"))).contains("the cause"));
}

#[test]
fn a_panic_on_any_thread_restores_the_terminal_before_its_message() {
    let screen = screen_after(|_terminal| thread::spawn(|| panic!("the cause")).join().unwrap());
    assert!(screen.contains("the cause"));
}
