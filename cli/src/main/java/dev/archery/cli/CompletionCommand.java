package dev.archery.cli;

import dev.archery.cli.output.Terminal;
import dev.archery.cli.shared.Action;
import dev.archery.cli.shared.Exit;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        description = "Print a script that completes commands and options in bash and zsh.",
        footer = {"%nExample, for ~/.bashrc or ~/.zshrc:", "  source <(archery completion)"})
final class CompletionCommand implements Action {
    @Override
    public int run(Terminal terminal) {
        terminal.out().print(AutoComplete.bash("archery", Commands.parserOfAll()));
        return Exit.DONE;
    }
}
