package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.TargetId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** All the GPU code in some binaries. It is immutable. */
public final class Inventory {
    private final List<GpuBinary> binaries;
    private final List<Image> images;
    private final List<SplitCode> splits;
    private final List<String> withoutCode;

    private Inventory(List<GpuBinary> binaries, List<Image> images, List<SplitCode> splits, List<String> withoutCode) {
        this.binaries = List.copyOf(binaries);
        this.images = List.copyOf(images);
        this.splits = List.copyOf(splits);
        this.withoutCode = List.copyOf(withoutCode);
    }

    /**
     * Scans binaries that are used together, such as a library and the folder of its kernels.
     *
     * @param binaries what to scan
     * @param observer also hears of each find, and of the progress
     * @return what they hold
     * @throws IOException if a file cannot be read
     * @throws ContainerException if a file is truncated, damaged or past a limit
     */
    public static Inventory of(List<GpuBinary> binaries, ScanListener observer) throws IOException {
        List<Image> images = new ArrayList<>();
        List<SplitCode> splits = new ArrayList<>();
        List<String> withoutCode = new ArrayList<>();
        for (GpuBinary binary : binaries) {
            int before = images.size() + splits.size();
            binary.scan(new ScanListener() {
                @Override
                public void image(Image image) throws IOException {
                    images.add(image);
                    observer.image(image);
                }

                @Override
                public void splitOut(SplitCode split) {
                    splits.add(split);
                    observer.splitOut(split);
                }

                @Override
                public void progress(String file, long position, long size) {
                    observer.progress(file, position, size);
                }
            });
            if (images.size() + splits.size() == before) {
                withoutCode.add(binary.name());
            }
        }
        return new Inventory(binaries, images, splits, withoutCode);
    }

    /** Returns what was scanned. */
    public List<GpuBinary> binaries() {
        return binaries;
    }

    /** Returns the images, in the order of the files. */
    public List<Image> images() {
        return images;
    }

    /** Returns the images by their {@linkplain Image#targetLabel targets}, which are sorted. */
    public SortedMap<String, List<Image>> byTarget() {
        SortedMap<String, List<Image>> byTarget = new TreeMap<>();
        for (Image image : images) {
            byTarget.computeIfAbsent(image.targetLabel(), target -> new ArrayList<>())
                    .add(image);
        }
        byTarget.replaceAll((target, found) -> List.copyOf(found));
        return Collections.unmodifiableSortedMap(byTarget);
    }

    /** Returns the libraries whose GPU code is kept in other files. */
    public List<SplitCode> splits() {
        return splits;
    }

    /** Returns the names of the binaries in which nothing was found. */
    public List<String> withoutCode() {
        return withoutCode;
    }

    /**
     * Tells whether the code runs on a GPU, by the rules of the ROCm runtime.
     *
     * @param device the GPU; leave out a mode that is not known
     * @return the answer, with its reasons
     */
    public Verdict check(TargetId device) {
        return new Judge(this, device).verdict();
    }

    /** Returns the images built for a GPU or for its generic, and the SPIR-V that it would fall back on. */
    public List<Image> imagesFor(TargetId device) {
        Set<Image> chosen = new HashSet<>(check(device).chosen());
        List<Image> found = new ArrayList<>();
        for (Image image : images) {
            Optional<TargetId> id = image.targetId();
            if (chosen.contains(image) || (id.isPresent() && Selection.mayFit(id.get(), device))) {
                found.add(image);
            }
        }
        return List.copyOf(found);
    }
}
