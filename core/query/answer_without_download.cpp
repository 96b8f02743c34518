#include "core/query/answer_without_download.h"

#include "core/analysers/network_needed.h"

namespace semblance {

Results answerWithoutDownload(const Query& query, CollectionState collection, Job& job,
                              const AnswerOptions& options) {
    try {
        return answer(query, collection, job, options);
    } catch (const NetworkNeeded&) {
        collection.embeddings = nullptr;
        Results results = query.like.empty() ? answer(query, collection, job, options)
                                             : Results{query, collection.catalogue};
        results.needsDownload = true;
        return results;
    }
}

} // namespace semblance
