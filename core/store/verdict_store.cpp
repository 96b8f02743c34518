#include "core/store/verdict_store.h"

#include "core/store/cache_rows.h"

namespace semblance {

std::optional<Bytes> VerdictStore::find(ResultKind rule, PictureHash picture, HashPair pair) const {
    return cache_->verifiedBlob(
        verdictTable,
        "SELECT data FROM verdicts WHERE picture = ? AND rule = ? AND version = ? AND first = ? "
        "AND second = ?",
        {picture, std::string(rule.id), rule.version, pair.first, pair.second});
}

void VerdictStore::add(ResultKind rule, std::span<const Verdict> verdicts) {
    if (verdicts.empty()) {
        return;
    }
    cache_->write([&](Sql& sql) {
        for (const auto& [picture, pair, blob] : verdicts) {
            verdictTable.put(
                sql, {picture, std::string(rule.id), rule.version, pair.first, pair.second}, blob);
        }
    });
}

} // namespace semblance
