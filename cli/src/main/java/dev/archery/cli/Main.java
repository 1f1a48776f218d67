package dev.archery.cli;

import dev.archery.cli.output.Output;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Failure;
import dev.archery.cli.shared.Solver;
import dev.archery.cli.solve.SolveCommand;
import java.io.IOException;
import java.util.List;

/** Runs one command, and turns whatever goes wrong into one line and an exit status. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Terminal terminal = Terminal.system();
        // What a plug-in prints must not end up among the results.
        System.setOut(System.err);
        System.exit(run(terminal, args));
    }

    static int run(Terminal terminal, String... args) {
        try {
            try {
                return isPlainSolve(args)
                        ? new SolveCommand(List.of(args).subList(1, args.length)).run(terminal)
                        : Commands.run(terminal, args);
            } finally {
                terminal.out().flush();
            }
        } catch (Failure e) {
            terminal.error(String.valueOf(e.getMessage()));
            return e.status();
        } catch (Output.Unwritable e) {
            if (e.isClosedPipe()) {
                return Exit.DONE;
            }
            terminal.error("cannot write the results: " + e.getMessage());
        } catch (IllegalArgumentException | IllegalStateException | IOException e) {
            terminal.error(String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            terminal.error("interrupted");
            return Exit.GAVE_UP;
        } catch (OutOfMemoryError e) {
            terminal.error("out of memory; " + Solver.MORE_HEAP);
            return Exit.GAVE_UP;
        } catch (RuntimeException | LinkageError e) {
            terminal.error("a fault in Archery or in a plug-in: " + e);
        }
        return Exit.BAD_INPUT;
    }

    /**
     * The commonest call has no option to parse, and setting up the parser would take half of its time. Its path also
     * has no lambda and no regular expression, since the JVM's first use of them would add a fifth.
     */
    private static boolean isPlainSolve(String[] args) {
        boolean plain = args.length > 1 && args[0].equals("solve");
        for (String arg : args) {
            plain &= !arg.startsWith("--") && !arg.equals("-h");
        }
        return plain;
    }
}
