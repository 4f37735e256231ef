//! `fourfold serve`, which starts the local web server.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result, bail};

use crate::console::output::{Out, say};
use crate::console::status::Status;
use crate::options::Effort;

#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on (on 127.0.0.1 only), or 0 to pick a free port
    #[arg(long, default_value_t = 4444)]
    port: u16,
    #[command(flatten)]
    effort: Effort,
}

pub fn run(args: &Args, out: &Out) -> Result<Status> {
    let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!(
                "port {} is in use, perhaps by another `fourfold serve`: choose a different port with --port, \
                 or pass --port 0 to pick a free one",
                args.port
            )
        }
        bound => bound.with_context(|| format!("cannot listen on port {}", args.port))?,
    };
    out.line(&format!("http://127.0.0.1:{}/", listener.local_addr()?.port()))?;
    out.flush()?;
    say("Open that address in a browser. Ctrl-C stops the server.\n");

    // The server's solvers share the memory limit equally.
    let effort = Effort { memory: (args.effort.memory / fourfold_web::SOLVERS).max(1), ..args.effort };
    fourfold_web::serve(listener, effort.settings(), effort.threads())?;
    Ok(Status::Answered)
}
