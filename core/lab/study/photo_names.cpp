#include "core/lab/study/photo_names.h"

#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/base/translate.h"
#include "core/lab/study/text.h"

#include <climits>

namespace semblance {

PhotoNames::PhotoNames(const Catalogue& catalogue, bool skipMissing) : skipMissing_(skipMissing) {
    const FilePairs& pairs = catalogue.pairs;
    for (const Photo& file : catalogue.photos) {
        const Photo* photo = catalogue.find(pairs.shownFor(file.key.id));
        const auto add = [photo](Spellings& spellings, const std::string& name) {
            const Photo*& known = spellings.try_emplace(name, photo).first->second;
            known = known == photo ? photo : nullptr;
        };
        add(paths_, file.file.path);
        std::filesystem::path loose = folded(file.file.path);
        add(loosePaths_, loose);
        add(fileNames_, loose.filename());
        add(fileNames_, loose.stem());
        add(loosePaths_, loose.replace_extension());
    }
}

std::optional<const Photo*> PhotoNames::lookUp(std::string_view name) const {
    const auto in = [](const Spellings& spellings, const std::string& key) {
        const auto found = spellings.find(key);
        return found != spellings.end() ? std::optional(found->second) : std::nullopt;
    };
    std::string path(name);
    if (const auto photo = in(paths_, path)) {
        return photo;
    }
    if (path.size() > PATH_MAX) {
        return std::nullopt;
    }
    std::ranges::replace(path, '\\', '/');
    for (std::string rest = path;; rest.erase(0, rest.find('/') + 1)) {
        for (const auto photo : {in(paths_, rest), in(loosePaths_, folded(rest))}) {
            if (photo) {
                return photo;
            }
        }
        if (rest.find('/') == std::string::npos) {
            return in(fileNames_, folded(path));
        }
    }
}

const Photo* PhotoNames::find(std::string_view name) const {
    return lookUp(name).value_or(nullptr);
}

const Photo* PhotoNames::require(std::string_view name, int line) {
    const std::optional<const Photo*> found = lookUp(name);
    if (found == nullptr) {
        throw Error(
            translate("line {}: '{:.200}' fits several photos; give its whole path", line, name));
    }
    if (!found && !skipMissing_) {
        throw Error(translate("line {}: the collection has no photo '{:.200}'; {}", line, name,
                              name.find("\ufffd") == std::string_view::npos
                                  ? translate("correct the name, or choose to skip missing photos")
                                  : translate("save the file as UTF-8")));
    }
    skipped_ += found ? 0 : 1;
    return found.value_or(nullptr);
}

} // namespace semblance
