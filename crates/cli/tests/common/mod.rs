#![allow(dead_code, reason = "each test binary uses its own share")]

pub const GOMOKU: &str = env!("CARGO_BIN_EXE_gomoku");

pub struct Run {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    pub fn assert_fails_with(&self, cause: &str) {
        assert!(!self.succeeded && self.err.contains(cause), "{}", self.err);
    }
}

pub fn run(program: impl AsRef<std::ffi::OsStr>, args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let output = assert_cmd::Command::new(program)
        .args(args)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        succeeded: output.status.success(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Runs `gomoku` with arguments that hold no spaces.
pub fn gomoku(args: &str, input: impl Into<Vec<u8>>) -> Run {
    run(GOMOKU, &args.split_whitespace().collect::<Vec<_>>(), input)
}
