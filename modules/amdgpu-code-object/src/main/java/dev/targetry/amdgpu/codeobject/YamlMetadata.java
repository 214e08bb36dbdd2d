package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.codeobject.KernelInfo.Properties;
import dev.targetry.amdgpu.codeobject.KernelInfo.Property;
import dev.targetry.elf.ByteRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the kernels in the metadata of code object version 2 (LLVM's AMDGPUUsage, "Code Object V2 Metadata"). */
final class YamlMetadata {
    private static final Map<String, Property> KEYS = Map.of(
            "NumVGPRs", Property.VGPRS,
            "NumSGPRs", Property.SGPRS,
            "NumSpilledVGPRs", Property.VGPR_SPILLS,
            "NumSpilledSGPRs", Property.SGPR_SPILLS,
            "GroupSegmentFixedSize", Property.LDS,
            "PrivateSegmentFixedSize", Property.SCRATCH,
            "KernargSegmentSize", Property.KERNARG_SIZE,
            "WavefrontSize", Property.WAVEFRONT_SIZE,
            "MaxFlatWorkGroupSize", Property.MAX_WORKGROUP_SIZE);

    private YamlMetadata() {}

    static void read(ByteRange note, List<KernelInfo> kernels) {
        for (Tree kernel : Tree.ofYaml(note).get("Kernels").items()) {
            // Compilers leave out the properties that are zero.
            Properties properties = new Properties();
            KEYS.forEach((key, property) ->
                    properties.set(property, kernel.get("CodeProps").get(key).number()));
            List<KernelArgument> arguments = arguments(kernel.get("Args"));
            kernels.add(new KernelInfo(kernel.get("Name").text(), properties, () -> arguments));
        }
    }

    /** Version 2 gives alignments where later ones give offsets. */
    private static List<KernelArgument> arguments(Tree list) {
        List<KernelArgument> arguments = new ArrayList<>();
        long end = 0;
        for (Tree argument : list.items()) {
            long alignment = Math.max(1, argument.get("Align").number());
            long offset = (end + alignment - 1) / alignment * alignment;
            long size = argument.get("Size").number();
            arguments.add(new KernelArgument(
                    argument.get("Name").text(),
                    argument.get("TypeName").text(),
                    asLaterVersionsSpell(argument.get("ValueKind").text()),
                    asLaterVersionsSpell(argument.get("AddrSpaceQual").text()),
                    offset,
                    size));
            end = offset + size;
        }
        return List.copyOf(arguments);
    }

    /** Turns {@code GlobalBuffer} into {@code global_buffer}. */
    private static String asLaterVersionsSpell(String word) {
        return word.replaceAll("(?<=.)(?=[A-Z])", "_").toLowerCase(Locale.ROOT).replace("multi_grid", "multigrid");
    }
}
