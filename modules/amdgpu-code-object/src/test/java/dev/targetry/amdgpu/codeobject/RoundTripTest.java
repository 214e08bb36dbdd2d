package dev.targetry.amdgpu.codeobject;

import static dev.targetry.amdgpu.codegen.AmdgpuOperands.imm;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.amdgpu.AmdgpuConfiguration;
import dev.targetry.amdgpu.CodeObjectVersion;
import dev.targetry.amdgpu.FeatureSetting;
import dev.targetry.amdgpu.Processor;
import dev.targetry.amdgpu.TargetFeature;
import dev.targetry.amdgpu.TargetId;
import dev.targetry.amdgpu.codegen.KernelBuilder;
import dev.targetry.amdgpu.codeobject.Verdict.Outcome;
import dev.targetry.codegen.Assembler;
import dev.targetry.codegen.CodeBuilder;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.objectwriter.Section;
import dev.targetry.registry.Subtarget;
import dev.targetry.registry.SubtargetRequest;
import dev.targetry.triple.Triple;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever the object writer emits, the reader reads back. */
class RoundTripTest {
    record Shape(String name, int vgprs, int lds, int scratch, List<Integer> argumentSizes) {}

    @Property(tries = 200, seed = "1")
    void readsBackBuiltKernels(
            @ForAll("gpus") Subtarget gpu, @ForAll("kernels") List<Shape> shapes, @ForAll boolean linked)
            throws IOException {
        ObjectFile object = Assembler.of(gpu).build(code -> shapes.forEach(shape -> define(code, shape)));
        byte[] bytes = linked ? object.toSharedObject() : object.toRelocatable();
        AmdgpuConfiguration built = gpu.require(AmdgpuConfiguration.class);

        Inventory inventory = Samples.inventory(bytes);
        assertThat(inventory.images()).hasSize(1);
        Image image = inventory.images().get(0);
        assertThat(image.targetId()).contains(built.targetId());
        assertThat(image.codeObjectVersion()).hasValue(built.codeObjectVersion().number());
        assertThat(image.subtarget(Samples.REGISTRY)
                        .orElseThrow()
                        .require(AmdgpuConfiguration.class)
                        .elfIdentity())
                .isEqualTo(built.elfIdentity());
        assertThat(image.kernels().stream().map(RoundTripTest::shapeOf)).containsExactlyElementsOf(shapes);
        assertThat(image.kernels()).allMatch(kernel -> kernel.wavefrontSize().getAsInt() == built.wavefrontSize());
        assertThat(Samples.contents(image)).isEqualTo(bytes);
        assertThat(inventory.check(built.targetId()).outcome()).isEqualTo(linked ? Outcome.YES : Outcome.NO);
    }

    @ParameterizedTest
    @CsvSource({"r600--, cypress", "amdgcn-amd-amdpal, gfx1030", "amdgcn-mesa-mesa3d, gfx906", "amdgcn--, gfx600"})
    void readsBackObjectsOfOtherSystems(String triple, String processor) throws IOException {
        Subtarget gpu = Samples.REGISTRY
                .lookupTarget(Triple.parse(triple))
                .orElseThrow()
                .configure(processor);
        byte[] bytes = ObjectFile.builder(gpu)
                .add(Section.code(".text").zeros(8).build())
                .build()
                .toRelocatable();
        Subtarget read = Samples.inventory(bytes)
                .images()
                .get(0)
                .subtarget(Samples.REGISTRY)
                .orElseThrow();
        assertThat(read).hasToString(gpu.toString());
    }

    private static void define(CodeBuilder code, Shape shape) {
        KernelBuilder kernel =
                KernelBuilder.of(code, shape.name()).lds(shape.lds()).scratch(shape.scratch());
        for (int i = 0; i < shape.argumentSizes().size(); i++) {
            kernel.value("a" + i, shape.argumentSizes().get(i));
        }
        kernel.define(body ->
                code.instruction("v_mov_b32", v(shape.vgprs() - 1), imm(0)).instruction("s_endpgm"));
    }

    private static Shape shapeOf(KernelInfo kernel) {
        List<Integer> sizes = kernel.arguments().stream()
                .filter(argument -> !argument.isHidden())
                .map(argument -> (int) argument.size())
                .toList();
        return new Shape(
                kernel.name(), kernel.vgprs().getAsInt(), (int) kernel.ldsSize(), (int) kernel.scratchSize(), sizes);
    }

    @Provide
    Arbitrary<List<Shape>> kernels() {
        return Combinators.combine(
                        Arbitraries.strings()
                                .alpha()
                                .withChars("_é")
                                .ofMaxLength(300)
                                .map(name -> "kernel_" + name),
                        Arbitraries.integers().between(1, 64).map(blocks -> 4 * blocks),
                        Arbitraries.integers().between(0, 32_768),
                        Arbitraries.integers().between(0, 4096),
                        Arbitraries.of(1, 2, 4, 8, 16).list().ofMaxSize(20))
                .as(Shape::new)
                .list()
                .uniqueElements(Shape::name)
                .ofMaxSize(20);
    }

    @Provide
    Arbitrary<Subtarget> gpus() {
        List<Processor> processors = Processor.all().stream()
                .filter(each -> each.subarch().isPresent() && each.isaVersion().major() >= 7)
                .toList();
        Arbitrary<FeatureSetting> settings = Arbitraries.of(FeatureSetting.class);
        return Combinators.combine(Arbitraries.of(processors), settings, settings, Arbitraries.of("4", "5", "6"))
                .as((processor, sramecc, xnack, version) -> {
                    TargetId id = new TargetId(
                            processor,
                            processor.supports(TargetFeature.SRAMECC) ? sramecc : FeatureSetting.ANY,
                            processor.supports(TargetFeature.XNACK) ? xnack : FeatureSetting.ANY);
                    return Samples.REGISTRY
                            .lookupTarget(Triple.parse("amdgcn-amd-amdhsa"))
                            .orElseThrow()
                            .configure(SubtargetRequest.of(id.toString())
                                    .withOption(CodeObjectVersion.OPTION, processor.isGeneric() ? "6" : version));
                });
    }
}
