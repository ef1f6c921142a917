//! Shell completions and man pages, both made from the definition of the commands.

use std::io::Write;
use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::Shell;

use super::file::OutputFile;
use super::kind::Kind;
use super::{Cli, Context, Outcome, Status, output};

/// Print the completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  whydoku completions bash > ~/.local/share/bash-completion/completions/whydoku
  whydoku completions fish > ~/.config/fish/completions/whydoku.fish")]
pub(super) struct Completions {
    shell: Shell,
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  whydoku man | man -l -
  whydoku man --dir ~/.local/share/man/man1")]
pub(super) struct Man {
    /// Write it into this folder, with a page for each command
    #[arg(long, value_name = "FOLDER")]
    dir: Option<PathBuf>,
}

pub(super) fn completions(args: &Completions) -> Outcome {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "whydoku", &mut script);
    print(&script)
}

pub(super) fn man(args: &Man, context: &Context) -> Outcome {
    let mut whole = Cli::command().disable_help_subcommand(true);
    whole.build();
    let mut pages = Vec::new();
    for command in [&whole].into_iter().chain(whole.get_subcommands()) {
        let (page, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
        page.render(&mut text)?;
        let Some(folder) = &args.dir else { return print(&text) };
        let path = folder.join(page.get_filename());
        pages.push((OutputFile::new(&path, Kind::Manual, [], context.voice)?, text));
    }
    pages.into_iter().try_for_each(|(file, text)| file.write(text))?;
    Ok(Status::Done)
}

fn print(text: &[u8]) -> Outcome {
    let mut out = output::stdout();
    out.write_all(text)?;
    out.flush()?;
    Ok(Status::Done)
}
