package dev.archery.web.teavm;

import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Names the resources that are built into the page. */
public final class Resources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return new String[] {
            "dev/archery/judge/cases/high-yield.txt",
            "dev/archery/judge/text/messages.properties",
            "dev/archery/judge/text/messages_ko.properties"
        };
    }
}
