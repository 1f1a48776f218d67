package dev.archery.cli;

import dev.archery.cli.check.CheckCommand;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.pack.PackCommand;
import dev.archery.cli.shared.Action;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Failure;
import dev.archery.cli.solve.SolveCommand;
import dev.archery.cli.verify.VerifyCommand;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** Parses the arguments, and hands over to the command that they name. */
@Command(
        name = "archery",
        synopsisSubcommandLabel = "COMMAND",
        description = "Solves the archery contest puzzle exactly, and finds the input that breaks your own solution.",
        footer = {
            "%nExamples:",
            "  archery solve 5 2,1,1,1,0,0,0,0,0,0,0",
            "  archery check Solution.java",
            "  archery solve --help",
            "%nExit status: 0 done, 1 a wrong answer found, 2 bad usage or input, 3 gave up, 4 no choice meets the rules."
        })
final class Commands {
    private static final List<String> NAMES =
            List.of("solve", "pack", "check", "cases", "strategies", "verify", "bench", "web", "completion");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Commands() {}

    static int run(Terminal terminal, String[] args) throws IOException, InterruptedException {
        // Each command that is registered costs start-up time.
        CommandLine parser = parser(args.length > 0 && NAMES.contains(args[0]) ? List.of(args[0]) : NAMES);
        ParseResult parsed;
        try {
            parsed = parser.parseArgs(args);
        } catch (ParameterException e) {
            String command = e.getCommandLine().getCommandSpec().qualifiedName();
            throw Failure.usage(e.getMessage() + " (see '" + command + " --help')");
        }
        CommandLine chosen =
                parsed.hasSubcommand() ? parsed.subcommand().commandSpec().commandLine() : parser;
        if (parser.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
            terminal.out().print(chosen.getUsageMessage(Ansi.OFF));
        } else if (parser.isVersionHelpRequested()) {
            String version = Commands.class.getPackage().getImplementationVersion();
            terminal.out().println("archery " + Objects.requireNonNullElse(version, "(not packaged)"));
        } else if (parsed.hasSubcommand()) {
            return chosen.<Action>getCommand().run(terminal);
        } else {
            throw Failure.usage("name a command: " + String.join(", ", NAMES) + " (see 'archery --help')");
        }
        return Exit.DONE;
    }

    static CommandLine parserOfAll() {
        return parser(NAMES);
    }

    private static CommandLine parser(List<String> names) {
        // Looking for converters of types that no option has would load them all.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        CommandLine parser = new CommandLine(new Commands());
        for (String name : names) {
            parser.addSubcommand(name, create(name));
        }
        return parser.registerConverter(Path.class, new PathConverter())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100);
    }

    /** As a lambda, it would keep all of picocli's converters out of the launcher's class archive. */
    private static final class PathConverter implements ITypeConverter<Path> {
        @Override
        public Path convert(String name) {
            try {
                return Path.of(name);
            } catch (InvalidPathException e) {
                throw new TypeConversionException("Java cannot open '" + name + "' here; "
                        + (File.separatorChar == '/'
                                ? "set LC_ALL to a UTF-8 locale that is installed, such as C.UTF-8"
                                : "rename it to what Windows and its code page allow"));
            }
        }
    }

    private static Action create(String name) {
        return switch (name) {
            case "solve" -> new SolveCommand(List.of());
            case "pack" -> new PackCommand();
            case "check" -> new CheckCommand();
            case "cases" -> new CasesCommand();
            case "strategies" -> new StrategiesCommand();
            case "verify" -> new VerifyCommand();
            case "bench" -> new BenchCommand();
            case "web" -> new WebCommand();
            default -> new CompletionCommand();
        };
    }
}
