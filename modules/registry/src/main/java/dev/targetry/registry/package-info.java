/**
 * From a triple or a name to a configured target: {@link dev.targetry.registry.TargetRegistry} gives a {@link
 * dev.targetry.registry.Lookup}, which gives a {@link dev.targetry.registry.Subtarget}, which gives capabilities.
 */
package dev.targetry.registry;
