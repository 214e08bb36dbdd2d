package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;
import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfFile;
import dev.targetry.elf.ElfSection;
import dev.targetry.elf.ElfSegment;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Finds the GPU code in the sections of a host's object, library or program, whatever its format. */
final class HostFile {
    /** A section; {@code isData} if it holds constants or variables, among which a program may keep GPU code. */
    record Section(String name, ByteRange bytes, boolean isData) {}

    private final Scan scan;
    private final Origin origin;

    HostFile(Scan scan, Origin origin) {
        this.scan = scan;
        this.origin = origin;
    }

    static List<Section> sections(ElfFile elf, ByteRange bytes) {
        elf.extent();
        List<Section> sections = new ArrayList<>();
        for (ElfSection section : elf.sections()) {
            boolean isData = section.type() == Elf.SHT_PROGBITS
                    && (section.flags() & (Elf.SHF_ALLOC | Elf.SHF_EXECINSTR)) == Elf.SHF_ALLOC
                    && !section.name().startsWith(".eh_frame");
            sections.add(new Section(section.name(), elf.contents(section), isData));
        }
        if (sections.isEmpty()) {
            for (ElfSegment segment : elf.segments()) {
                if (segment.type() == Elf.PT_LOAD) {
                    sections.add(new Section("", bytes.slice(segment.offset(), segment.fileSize(), "a segment"), true));
                }
            }
        }
        return sections;
    }

    void read(List<Section> sections) throws IOException {
        FatBinary containers = new FatBinary(scan, origin);
        String sectionBundle = null;
        for (Section section : sections) {
            String name = section.name();
            // A PE image keeps only eight characters of a name.
            switch (name) {
                case ".hip_fatbin", ".hip_fat", ".llvm.offloading", ".llvm.of" -> containers.readAll(section.bytes());
                case ".rocm_kpack_ref" -> scan.listener.splitOut(Kpack.readReference(section.bytes(), origin));
                default -> {
                    if (name.startsWith(Format.BUNDLE_MAGIC)) {
                        sectionBundle = sectionBundle == null ? scan.nextBundle(origin) : sectionBundle;
                        String id = name.substring(Format.BUNDLE_MAGIC.length());
                        scan.entry(section.bytes(), origin, sectionBundle, id);
                    } else if (section.isData()) {
                        EmbeddedCode.readAll(section.bytes(), containers);
                    }
                }
            }
        }
    }
}
