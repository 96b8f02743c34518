#include "core/indexing/recognition.h"

#include "core/base/parallel.h"
#include "core/features/descriptor.h"
#include "core/media/jpeg.h"
#include "core/networks/networks.h"
#include "core/platform/priority.h"

#include <future>
#include <thread>
#include <unordered_set>

namespace semblance {
namespace {

/// Hands out each of some pictures once.
class PictureQueue {
public:
    PictureQueue(const Catalogue& catalogue, std::vector<PhotoKey> photos,
                 const PhotosInView* inView)
        : catalogue_(&catalogue), inView_(inView), photos_(std::move(photos)) {
        std::ranges::stable_sort(photos_, {},
                                 [&](PhotoKey key) { return catalogue.find(key.id)->date(); });
        std::ranges::transform(photos_, std::inserter(waiting_, waiting_.end()),
                               &PhotoKey::picture);
    }

    [[nodiscard]] Index size() const { return std::ssize(waiting_); }

    /// Whether a person is using the window meanwhile.
    [[nodiscard]] bool hasViewer() const { return inView_ != nullptr; }

    /// Absent at the end.
    std::optional<PictureHash> take() {
        const std::scoped_lock lock(mutex_);
        for (const PhotoId id : inView_ != nullptr ? inView_->get() : std::vector<PhotoId>()) {
            if (const Photo* photo = catalogue_->find(id);
                photo != nullptr && waiting_.erase(photo->key.picture) > 0) {
                return photo->key.picture;
            }
        }
        for (; !photos_.empty(); photos_.pop_back()) {
            if (waiting_.erase(photos_.back().picture) > 0) {
                return photos_.back().picture;
            }
        }
        return std::nullopt;
    }

    void abandon() {
        const std::scoped_lock lock(mutex_);
        waiting_.clear();
    }

private:
    const Catalogue* catalogue_;
    const PhotosInView* inView_;
    std::mutex mutex_;
    /// The newest last.
    std::vector<PhotoKey> photos_;
    std::unordered_set<PictureHash> waiting_;
};

/// Calls `work` for each picture on threads of their own, since one that has lowered its priority
/// cannot raise it again. Calls `meanwhile` on this thread at each `interval`.
void workThrough(PictureQueue& queue, const std::function<void(PictureHash)>& work,
                 const std::function<void()>& meanwhile, FolderWatch::Duration interval) {
    std::vector<std::future<void>> workers;
    // The workers are waited for on any way out.
    const std::unique_ptr<PictureQueue, void (*)(PictureQueue*)> ending(
        &queue, [](PictureQueue* left) { left->abandon(); });
    for (Index count = std::min(queue.size(), coreCount()); count > 0; --count) {
        workers.push_back(std::async(std::launch::async, [&] {
            if (queue.hasViewer()) {
                yieldToOtherThreads();
            }
            try {
                while (const std::optional<PictureHash> picture = queue.take()) {
                    parallelEach(1, [&](Index) { work(*picture); });
                }
            } catch (const std::exception&) {
                queue.abandon();
                throw;
            }
        }));
    }
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(interval) == std::future_status::timeout) {
            meanwhile();
        }
        worker.get();
    }
}

void runPass(Collection& collection, std::span<const PhotoKey> photos, NetworkOutput output,
             LiveIndexing* live, Job& job) {
    PictureStore store = collection.library()->pictures();
    const auto catalogue = collection.catalogue();
    PictureQueue queue(*catalogue, store.lacking(output, photos),
                       live != nullptr ? &live->inView : nullptr);
    if (queue.size() == 0) {
        return;
    }
    const bool embeds = output == NetworkOutput::Embedding;
    // Loading a network at the workers' priority would hold up a search that waits for it.
    embeds ? static_cast<void>(loadedTower<SiglipVision>(job))
           : static_cast<void>(loadedTower<Dinov2>(job));
    const Index total = std::ssize(catalogue->photos);
    job.begin(embeds ? "Preparing search by text" : "Recognising objects", total,
              Progress::Unit::Photos, total - queue.size());
    const auto publish = [&] {
        if (embeds && collection.state().embeddings) {
            collection.loadEmbeddings();
        }
    };
    try {
        workThrough(
            queue,
            [&](PictureHash picture) {
                const Image image = decodeJpeg(store.jpeg(picture));
                store.add(output, picture,
                          embeds ? embeddingOf(image, job).toBlob() : packedTokensOf(image, job));
                job.advance();
            },
            [&] {
                publish();
                if (live != nullptr && live->watch.seesChange(job)) {
                    throw FoldersChanged();
                }
            },
            (live != nullptr ? live->watch.options() : FolderWatch::Options()).glance);
    } catch (const Cancelled&) {
        publish();
        throw;
    }
    publish();
}

} // namespace

std::vector<const Network*> networksOf(const DescriptorOptions& options) {
    std::vector<const Network*> networks;
    if (options.usesNetwork()) {
        networks.push_back(&dinov2Network());
    }
    if (options.embeds()) {
        networks.push_back(&siglipNetwork());
    }
    return networks;
}

bool hasWeights(const DescriptorOptions& options) {
    return std::ranges::all_of(networksOf(options), &Network::seemsKept);
}

void obtainWeights(const DescriptorOptions& options, LiveIndexing* live, const Job& job) {
    using Clock = std::chrono::steady_clock;
    Clock::time_point lastLook = Clock::now();
    // Only while bytes arrive: a check would start over, and a wait that the hub asks for be cut.
    Job obtaining(job, [&](const Progress& progress) {
        if (live != nullptr && progress.unit == Progress::Unit::Bytes &&
            Clock::now() - lastLook >= live->watch.options().glance) {
            if (live->watch.seesChange(job)) {
                throw FoldersChanged();
            }
            lastLook = Clock::now();
        }
    });
    for (const Network* network : networksOf(options)) {
        if (!network->seemsKept()) {
            network->obtain(std::nullopt, obtaining);
        }
    }
}

void recognisePhotos(Collection& collection, std::span<const PhotoKey> photos,
                     const DescriptorOptions& options, LiveIndexing* live, Job& job) {
    if (options.usesNetwork()) {
        runPass(collection, photos, NetworkOutput::Tokens, live, job);
    }
    if (options.embeds()) {
        runPass(collection, photos, NetworkOutput::Embedding, live, job);
    }
}

} // namespace semblance
