package dev.archery.web;

import dev.archery.judge.language.Language;
import dev.archery.judge.language.Languages;
import dev.archery.judge.language.Source;
import dev.archery.judge.text.Text;
import java.util.Locale;
import java.util.stream.Stream;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;

/** What the page's script can call. {@code archery.d.ts} has the types. A locale is {@code en} or {@code ko}. */
public final class Exports {
    private Exports() {}

    @JSExport
    public static String say(String locale, String key, String[] arguments) {
        return Text.of(key, (Object[]) arguments).in(new Locale(locale));
    }

    /** Returns the language in which some code defines a solution, or nothing. Those that the page runs are preferred. */
    @JSExport
    public static String languageOf(String code, String likely) {
        return Stream.of(likely, "python", "javascript")
                .filter(id -> Languages.ofCode(code, id)
                        .map(Language::id)
                        .filter(id::equals)
                        .isPresent())
                .findFirst()
                .orElseGet(() -> Languages.ofCode(code, "").map(Language::id).orElse(""));
    }

    @JSExport
    public static JSPromise<Boolean> check(Host host, String file, String code) {
        Source source = new Source(file, code, Languages.ofName(file).orElseThrow(), 1);
        return JSPromise.callAsync(() -> {
            new PageCheck(host, source).run();
            return true;
        });
    }

    @JSExport
    public static JSObject testForm(String locale, String[] typed, String pasted) {
        return Js.of(new TestForm(typed, pasted).view(new Views(new Locale(locale))));
    }

    @JSExport
    public static String withoutOutdated(String pasted, String earlier) {
        return SiteResults.withoutOutdated(pasted, earlier);
    }

    @JSExport
    public static JSObject explore(String locale, int[] hits, int[] shots) {
        return Js.of(new Exploration(hits, shots).view(new Views(new Locale(locale))));
    }
}
