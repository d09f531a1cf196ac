//! The `neon-cabinet` command.

fn main() -> std::process::ExitCode {
    host::main(&neon_cabinet::catalogue())
}
