#pragma once

#include "core/query/pipeline.h"

namespace semblance {

/// As answer(), but where that throws NetworkNeeded, the results say that they need a download. A
/// text then finds only names, and a picture nothing.
[[nodiscard]] Results answerWithoutDownload(const Query& query, CollectionState collection,
                                            Job& job, const AnswerOptions& options = {});

} // namespace semblance
