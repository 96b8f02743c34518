#pragma once

#include "core/analysers/analyser.h"
#include "core/collection/catalogue.h"
#include "core/indexing/photos_in_view.h"

// The one runner of analysers. It finds what is missing, computes it on all cores and stores it.
namespace semblance {

class Library;

struct AnalysisOptions {
    /// It has the photos' files, and their dates, by which the newest go first. Without it no
    /// analyser can read a file.
    const Catalogue* catalogue = nullptr;
    /// These go before the newest. With them, a network runs at the lowest priority.
    const PhotosInView* inView = nullptr;
    /// What a person is told, in place of the first analyser's activity.
    std::optional<std::string_view> activity;
    /// The most pictures to analyse.
    Index most = std::numeric_limits<Index>::max();
    /// It is asked on the caller's thread at each `interval`, and true ends the pass.
    std::function<bool()> givesWay;
    std::chrono::milliseconds interval = std::chrono::seconds(1);
};

struct AnalysisReport {
    /// Whether all the photos have their results now.
    bool isComplete = true;
    bool gaveWay = false;
    /// Why pictures were left for another time. A file that is not there is left without a word.
    std::set<std::string> problems;
};

/// Gives the pictures of `photos` the results of these analysers that they lack. The analysers
/// share one decode of the working image, and at most one of the file. What was done before a stop
/// is kept.
AnalysisReport analyse(Library& library, const Analysers& analysers,
                       std::span<const PhotoKey> photos, Job& job,
                       const AnalysisOptions& options = {});

} // namespace semblance
