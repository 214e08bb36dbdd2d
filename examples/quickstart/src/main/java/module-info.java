import org.jspecify.annotations.NullMarked;

/** The README's example. */
@NullMarked
module dev.targetry.quickstart {
    requires dev.targetry.amdgpu;
    requires static org.jspecify;
}
