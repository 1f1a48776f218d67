package dev.archery.judge.hints;

import java.util.List;

/** A model, with the mistake that its tie rule has, if any. */
record Fit(Model model, Mistake ofTies) {
    List<Mistake> mistakes() {
        return model.mistakes(ofTies);
    }

    /** Returns whether its mistakes can lead to an answer. */
    boolean explains(ReturnedAnswer answer) {
        return model.allows(answer) && (ofTies != Mistake.NONE || !model.needsAWrongTieRule(answer));
    }
}
