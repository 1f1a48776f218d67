package dev.archery.web.teavm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Turns Archery's calls of JDK methods into calls of the {@link Polyfills} with the same name and types. */
public final class PolyfillPlugin implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        host.add(PolyfillPlugin::transform);
    }

    private static void transform(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("dev.archery.") || type.getName().equals(Polyfills.class.getName())) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            for (BasicBlock block :
                    method.hasProgram() ? method.getProgram().getBasicBlocks() : List.<BasicBlock>of()) {
                for (Instruction instruction : block) {
                    if (instruction instanceof InvokeInstruction call
                            && call.getMethod().getClassName().startsWith("java.")) {
                        redirect(call, context);
                    }
                }
            }
        }
    }

    private static void redirect(InvokeInstruction call, ClassHolderTransformerContext context) {
        List<ValueType> signature = new ArrayList<>(List.of(call.getMethod().getSignature()));
        List<Variable> arguments = new ArrayList<>(call.getArguments());
        if (call.getInstance() != null) {
            signature.add(0, ValueType.object(call.getMethod().getClassName()));
            arguments.add(0, call.getInstance());
        }
        MethodReference polyfill = new MethodReference(
                Polyfills.class.getName(),
                new MethodDescriptor(call.getMethod().getName(), signature.toArray(ValueType[]::new)));
        if (context.getHierarchy().getClassSource().resolve(polyfill) != null) {
            call.setMethod(polyfill);
            call.setInstance(null);
            call.setType(InvocationType.SPECIAL);
            call.setArguments(arguments.toArray(Variable[]::new));
        }
    }
}
