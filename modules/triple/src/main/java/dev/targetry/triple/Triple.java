package dev.targetry.triple;

import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A target triple, {@code arch-vendor-os-environment}, read as LLVM 23 reads it.
 *
 * <p>A triple is an immutable value that keeps its text. A word that LLVM does not know reads as {@code UNKNOWN} and
 * stays available as spelled, through {@link #archName()} and its siblings. {@link #equals} compares the text;
 * {@link #isSameTarget} compares the meaning.
 */
public final class Triple {
    private final String text;
    private final Arch arch;
    private final SubArch subArch;
    private final Vendor vendor;
    private final Os os;
    private final Environment environment;
    private final ObjectFormat objectFormat;

    /** Takes the meanings that the text spells out, and supplies those that it only implies. */
    Triple(String text, Word first, Vendor vendor, Os os, Environment environment, @Nullable ObjectFormat format) {
        this.text = text;
        this.arch = first.archName().arch();
        this.subArch = first.archName().subArch();
        this.vendor = vendor;
        this.os = os;
        this.environment = first.length() == text.length() ? Defaults.environment(text) : environment;
        this.objectFormat = format != null ? format : Defaults.objectFormat(arch, vendor, os);
    }

    /**
     * Reads a triple as written, taking each component for what its position says. Any text is accepted. What people
     * type, such as {@code x86_64-linux-gnu}, needs {@link #normalize} instead.
     */
    public static Triple parse(String text) {
        int archEnd = Lexicon.end(text, 0);
        int vendorEnd = Lexicon.end(text, archEnd + 1);
        int osEnd = Lexicon.end(text, vendorEnd + 1);
        int end = Lexicon.end(text, osEnd + 1);
        Word arch = Lexicon.read(text, 0, archEnd);
        Word vendor = Lexicon.read(text, archEnd + 1, vendorEnd);
        Word os = Lexicon.read(text, vendorEnd + 1, osEnd);
        Word environment = Lexicon.read(text, osEnd + 1, end);
        ObjectFormat format = end >= text.length() ? environment.format() : Lexicon.formatBefore(text, text.length());
        return new Triple(text, arch, vendor.vendor(), os.os(), environment.environment(), format);
    }

    /**
     * Reads a triple and brings it into LLVM's normal form: components move to their places, gaps become
     * {@code unknown}, and old names such as {@code mingw32} are replaced. Any text is accepted.
     */
    public static Triple normalize(String text) {
        return Normalizer.normalize(text);
    }

    /**
     * Reads a triple as written, and refuses any word that is unknown, misplaced or only partly understood.
     *
     * @throws InvalidTripleException naming the first such component and what was probably meant
     */
    public static Triple parseStrict(String text) {
        Triple triple = parse(text);
        StrictCheck.check(triple);
        return triple;
    }

    /** Returns the triple of the running JVM, in normal form. */
    public static Triple host() {
        return Host.current();
    }

    /** Returns the architecture. */
    public Arch arch() {
        return arch;
    }

    /** Returns the architecture's version or variant. */
    public SubArch subArch() {
        return subArch;
    }

    /** Returns the vendor. */
    public Vendor vendor() {
        return vendor;
    }

    /** Returns the operating system. */
    public Os os() {
        return os;
    }

    /** Returns the environment. */
    public Environment environment() {
        return environment;
    }

    /** Returns the object format that the triple ends with, or else the default for its architecture and OS. */
    public ObjectFormat objectFormat() {
        return objectFormat;
    }

    /** Returns the first component as spelled. */
    public String archName() {
        return component(Word.ARCH);
    }

    /** Returns the second component as spelled; empty if there is none. */
    public String vendorName() {
        return component(Word.VENDOR);
    }

    /** Returns the third component as spelled, with its version; empty if there is none. */
    public String osName() {
        return component(Word.OS);
    }

    /** Returns everything after the third component as spelled; empty if there is nothing. */
    public String environmentName() {
        return from(Word.ENVIRONMENT);
    }

    private String component(int place) {
        String rest = from(place);
        int dash = rest.indexOf('-');
        return dash < 0 ? rest : rest.substring(0, dash);
    }

    private String from(int place) {
        String[] parts = text.split("-", place + 1);
        return place < parts.length ? parts[place] : "";
    }

    /** Returns the version after the OS's name; 0 if it is missing or malformed. */
    public Version osVersion() {
        String name = osName();
        return Version.parse(name.startsWith("win32") ? name : Version.after(os.spellings(), name));
    }

    /** Returns the version after the environment's name; 0 if it is missing or malformed. */
    public Version environmentVersion() {
        String version = Version.after(List.of(environment.toString()), environmentName());
        String format = "-" + objectFormat;
        return Version.parse(
                version.endsWith(format) ? version.substring(0, version.length() - format.length()) : version);
    }

    /** Returns the bits in a pointer of the architecture, or 0 if that is unknown. */
    public int pointerWidth() {
        return arch.pointerWidth();
    }

    /** Tells whether the architecture is known to be little-endian. */
    public boolean isLittleEndian() {
        return arch.byteOrder() == ByteOrder.LITTLE_ENDIAN;
    }

    /** Returns LLVM's data layout string for the default ABI; empty where LLVM has none. */
    public String dataLayout() {
        return dataLayout("");
    }

    /**
     * Returns LLVM's data layout string for an ABI as {@code -target-abi} names it, such as {@code aapcs16},
     * {@code n32}, {@code elfv2}, {@code ilp32e} or {@code shortptr}.
     */
    public String dataLayout(String abi) {
        return new DataLayout(this, abi).text();
    }

    /** Returns the closest triple with 32-bit pointers. Its architecture is {@code unknown} if there is none. */
    public Triple variant32() {
        return variant(arch.variant32());
    }

    /** Returns the closest triple with 64-bit pointers. Its architecture is {@code unknown} if there is none. */
    public Triple variant64() {
        return variant(arch.variant64());
    }

    /** Returns the little-endian twin of this triple. Its architecture is {@code unknown} if there is none. */
    public Triple littleEndianVariant() {
        return variant(arch.littleEndianVariant());
    }

    /** Returns the big-endian twin of this triple. Its architecture is {@code unknown} if there is none. */
    public Triple bigEndianVariant() {
        return isLittleEndian() ? variant(arch.bigEndianVariant()) : this;
    }

    private Triple variant(Arch variant) {
        if (variant == Arch.UNKNOWN) {
            return withArch(variant);
        }
        return variant == arch ? this : withArch(variant, subArch == SubArch.MIPS_R6 ? subArch : SubArch.NONE);
    }

    /** Returns a copy with the plain name of this architecture, and at least three components. */
    public Triple withArch(Arch newArch) {
        return withArch(newArch, SubArch.NONE);
    }

    /**
     * Returns a copy with this architecture and subarchitecture, and at least three components.
     *
     * @throws IllegalArgumentException if the subarchitecture belongs to another architecture
     */
    public Triple withArch(Arch newArch, SubArch newSubArch) {
        return withArchName(new ArchName(newArch, newSubArch).spelling());
    }

    /** Returns a copy with this first component, which LLVM need not know, and at least three components. */
    public Triple withArchName(String name) {
        return join(name, vendorName(), from(Word.OS));
    }

    /** Returns a copy with this vendor. */
    public Triple withVendor(Vendor newVendor) {
        return withVendorName(newVendor.toString());
    }

    /** Returns a copy with this second component. */
    public Triple withVendorName(String name) {
        return join(archName(), name, from(Word.OS));
    }

    /** Returns a copy with this OS and no OS version. */
    public Triple withOs(Os newOs) {
        return withOsName(newOs.toString());
    }

    /** Returns a copy with this third component, which may have a version. */
    public Triple withOsName(String name) {
        String rest = environmentName();
        return rest.isEmpty() ? join(archName(), vendorName(), name) : join(archName(), vendorName(), name, rest);
    }

    /** Returns a copy with this environment, no environment version and the same object format. */
    public Triple withEnvironment(Environment newEnvironment) {
        return withEnvironmentName(
                objectFormat == Defaults.objectFormat(arch, vendor, os)
                        ? newEnvironment.toString()
                        : newEnvironment + "-" + objectFormat);
    }

    /** Returns a copy with this text after the third component. */
    public Triple withEnvironmentName(String name) {
        return join(archName(), vendorName(), osName(), name);
    }

    /** Returns a copy that ends with this object format, after the plain name of its environment. */
    public Triple withObjectFormat(ObjectFormat format) {
        return withEnvironmentName(environment == Environment.UNKNOWN ? format.toString() : environment + "-" + format);
    }

    private static Triple join(String... components) {
        return parse(String.join("-", components));
    }

    /**
     * Tells whether both name the same target, however spelled, like LLVM's {@code ==}. Versions of the OS and the
     * environment do not count, and all unknown words are alike.
     */
    public boolean isSameTarget(Triple other) {
        return arch == other.arch
                && subArch == other.subArch
                && vendor == other.vendor
                && os == other.os
                && environment == other.environment
                && objectFormat == other.objectFormat;
    }

    /** Tells whether code for this triple and code for the other can be linked together. */
    public boolean isCompatibleWith(Triple other) {
        return Compatibility.canLink(this, other);
    }

    /**
     * Returns the triple for the result of linking two compatible triples: this one if it names a narrower AMD GPU or
     * a later Apple OS, and otherwise the other.
     */
    public Triple merge(Triple other) {
        return Compatibility.isNarrower(this, other) ? this : other;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Triple triple && text.equals(triple.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** Returns the text, from which {@link #parse} makes an equal triple. */
    @Override
    public String toString() {
        return text;
    }
}
