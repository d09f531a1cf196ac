//! The `neon-cabinet` command.

fn main() -> std::process::ExitCode {
    neon_cabinet::internal::main()
}
