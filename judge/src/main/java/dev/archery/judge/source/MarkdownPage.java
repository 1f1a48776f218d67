package dev.archery.judge.source;

import dev.archery.judge.language.Languages;
import dev.archery.judge.language.Source;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Finds the code blocks of a Markdown page that define a {@code solution}. Their lines keep their numbers. */
final class MarkdownPage extends AbstractVisitor {
    private static final Parser PARSER =
            Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

    private final String name;
    private final List<Source> found = new ArrayList<>();

    private MarkdownPage(String name) {
        this.name = name;
    }

    static List<Source> read(String name, String text) {
        MarkdownPage page = new MarkdownPage(name);
        PARSER.parse(text).accept(page);
        return page.found;
    }

    @Override
    public void visit(FencedCodeBlock block) {
        add(linesBefore(block) + 1, block.getLiteral(), block.getInfo());
    }

    @Override
    public void visit(IndentedCodeBlock block) {
        add(linesBefore(block), block.getLiteral(), "");
    }

    private static int linesBefore(Node block) {
        return block.getSourceSpans().get(0).getLineIndex();
    }

    private void add(int linesBefore, String code, String tag) {
        Languages.ofCode(code, tag)
                .ifPresent(language ->
                        found.add(new Source(name, "\n".repeat(linesBefore) + code, language, linesBefore + 1)));
    }
}
