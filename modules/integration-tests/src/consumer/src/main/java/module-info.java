module consumer {
    requires dev.targetry.codegen;
}
