#pragma once

#include "core/analysers/analyser.h"

/// Every analyser, in the order that indexing runs them: the cheap ones, and then what a person
/// waits for most. Each is defined in a file of its own in this folder.
#define SEMBLANCE_FOR_EACH_ANALYSER(ROW)                                                           \
    ROW(colourLayoutAnalyser)                                                                      \
    ROW(siglipAnalyser)                                                                            \
    ROW(dinov2Analyser)                                                                            \
    ROW(faceAnalyser)                                                                              \
    ROW(writingAnalyser)                                                                           \
    ROW(keypointAnalyser)                                                                          \
    ROW(keypointsOnBlackAnalyser)

namespace semblance {

struct DescriptorOptions;

#define SEMBLANCE_DECLARE_ANALYSER(name) extern const Analyser name;
SEMBLANCE_FOR_EACH_ANALYSER(SEMBLANCE_DECLARE_ANALYSER)
#undef SEMBLANCE_DECLARE_ANALYSER

[[nodiscard]] const Analysers& allAnalysers();

/// Those of `table` that indexing runs under these settings.
[[nodiscard]] Analysers analysersWantedBy(const Settings& settings,
                                          const Analysers& table = allAnalysers());

/// Those whose results the words and profiles of such a descriptor are made of.
[[nodiscard]] Analysers inputsOf(const DescriptorOptions& descriptor);
/// Their ids and versions, as a Vocabulary records them.
[[nodiscard]] std::string inputVersionsOf(const DescriptorOptions& descriptor);

/// The networks that indexing runs under these settings.
[[nodiscard]] std::vector<const Network*> networksOf(const Settings& settings);
[[nodiscard]] bool hasWeights(const Settings& settings);

} // namespace semblance
