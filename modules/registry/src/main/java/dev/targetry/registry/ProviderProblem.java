package dev.targetry.registry;

/**
 * Something that a registry had to leave out: a provider that failed to load, or declarations that clash.
 *
 * @param message names the providers at fault, the cause and the remedy
 */
public record ProviderProblem(String message) {}
