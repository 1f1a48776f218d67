package dev.archery.judge.source;

import dev.archery.judge.language.Languages;
import dev.archery.judge.language.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A statement at the top level of Python code, with what a look at its words says that it makes and needs.
 *
 * @param code the text without comments and docstrings
 */
record Statement(String text, String code) {
    private static final Pattern START =
            Pattern.compile("(?m)^(?!(?:else|elif|except|finally)\\b)(?=[^\\s)\\]}])(?<!^@.{0,200}\\n)");
    private static final Pattern NAME = Pattern.compile("(?U)(?<![.\\w])[^\\W\\d]\\w*");
    private static final Pattern DEFINED = Pattern.compile("(?Um)^(?:def|class) +(\\w+)");
    private static final Pattern IMPORTED = Pattern.compile("(?s)\\bimport\\b(.*)");
    private static final Pattern ASSIGNED = Pattern.compile("(?Um)^ *([\\w, ]+?)(?::[^=\\n]+)?=(?!=)");
    private static final Pattern CHANGED = Pattern.compile("(?U)(\\w+)(?:\\.\\w+\\(|\\[.*] *[-+*]?=(?!=)| *[-+*]=)");
    private static final Pattern BOUND = Pattern.compile("(?U)(?:\\bdef +\\w+ *\\(|\\bfor )([\\w, ]+?)(?:\\)| in )");
    private static final Pattern GLOBAL = Pattern.compile("\\bglobal (.*)");
    private static final Pattern EXPERIMENT = Pattern.compile("\\b(?:solution|input|open) *\\(");

    static List<Statement> split(String text) {
        String code = new Source("", text, Languages.PYTHON, 1).code();
        List<Statement> statements = new ArrayList<>();
        int from = 0;
        for (Matcher start = START.matcher(code); from < code.length(); ) {
            int to = start.find() ? start.start() : code.length();
            statements.add(new Statement(text.substring(from, to), code.substring(from, to)));
            from = to;
        }
        return statements;
    }

    boolean isExperiment() {
        return DEFINED.matcher(code).find()
                ? makes().contains("solution")
                : EXPERIMENT.matcher(code).find();
    }

    /** Returns the globals that it defines or changes. */
    Set<String> makes() {
        return DEFINED.matcher(code).find() ? names(DEFINED) : names(IMPORTED, ASSIGNED, CHANGED);
    }

    /** Such a statement may be needed although it shares no name with the solution. */
    boolean affectsAll() {
        return code.matches("(?s)from .* import \\*.*|sys\\.setrecursionlimit.*");
    }

    /** Returns the names that it uses and does not give a value itself. */
    Set<String> needs() {
        Set<String> needs = namesIn(code);
        needs.removeAll(names(DEFINED, ASSIGNED, BOUND));
        needs.addAll(names(GLOBAL));
        return code.matches("(?s)(import|from) .*") ? Set.of() : needs;
    }

    private Set<String> names(Pattern... places) {
        Set<String> names = new HashSet<>();
        for (Pattern place : places) {
            place.matcher(code).results().forEach(found -> names.addAll(namesIn(found.group(1))));
        }
        return names;
    }

    private static Set<String> namesIn(String code) {
        return NAME.matcher(code).results().map(found -> found.group()).collect(Collectors.toCollection(HashSet::new));
    }
}
