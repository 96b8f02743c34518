#pragma once

#include "core/base/job.h"
#include "core/search/query.h"

#include <QImage>
#include <QMimeData>

#include <filesystem>

namespace semblance::ui {

/// What was dropped, pasted or picked, before anything has been read from the disk.
struct Offer {
    std::vector<std::filesystem::path> files;
    /// A picture's file, as a browser hands it over.
    QByteArray encoded;
    QImage image;
    bool webLink = false;

    [[nodiscard]] static Offer of(const QMimeData& data);
};

/// What an Offer turned out to be: a folder, or else pictures.
struct Delivery {
    std::optional<std::filesystem::path> folder;
    std::vector<Example> pictures;
    /// Why some of the files could not be used.
    QStringList problems;
};

/// Throws Error, which says what to do instead, if nothing in the offer is of use.
[[nodiscard]] Delivery readOffer(const Offer& offer, Job& job);

} // namespace semblance::ui
