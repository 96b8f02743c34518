#include "app/cli/match_output.h"

#include "app/cli/terminal.h"
#include "core/query/moments.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

/// Empty unless it was found by a name, by writing or by a face.
std::string_view nameMatchedBy(Group group) {
    switch (group) {
    case Group::FileName:
        return "file";
    case Group::FolderName:
        return "folder";
    case Group::TopicName:
        return "topic";
    case Group::Keyword:
        return "keyword";
    case Group::Details:
        return "metadata";
    case Group::Writing:
        return "writing";
    case Group::Person:
        return "face";
    default:
        return {};
    }
}

/// A text that is all filters has found each photo by the first of them.
Group groupOf(const Match& match, const Results& found) {
    const auto& mentions = found.sentence.mentions;
    const auto first = std::ranges::find(mentions, true, &Mention::isFilter);
    if (!found.browses() || first == mentions.end()) {
        return match.group;
    }
    switch (first->meant().kind) {
    case TermKind::Keyword:
    case TermKind::Person:
        return Group::Keyword;
    case TermKind::Topic:
        return Group::TopicName;
    default:
        return Group::Details;
    }
}

Json readingAsJson(const Reading& reading) {
    return {{"kind", nameOf(reading.kind)},
            {"value", reading.label},
            {"photos", reading.photos.size()}};
}

void addSentence(Json& line, const Results& found) {
    Json understood = Json::array();
    Json offered = Json::array();
    for (const Mention& mention : found.sentence.mentions) {
        for (const Reading& reading : mention.readings) {
            const bool isInForce = mention.isFilter && &reading == &mention.meant();
            Json& entry = (isInForce ? understood : offered).emplace_back(readingAsJson(reading));
            entry["words"] = mention.name.of(found.query.text);
            if (mention.isExcluded || mention.isAlternative) {
                entry[mention.isExcluded ? "not" : "or"] = true;
            }
            if (mention.isAlone && reading.kind == TermKind::Person) {
                entry["only"] = true;
            }
        }
    }
    line["understood"] = std::move(understood);
    line["other_readings"] = std::move(offered);
    line["sought"] = found.sentence.phrase.wanted;
}

Json matchesAsJson(const std::string& name, const Results& found) {
    Json line;
    setPath(line, "query", name);
    if (!found.query.text.empty()) {
        line["text"] = found.query.text;
    }
    if (found.query.findsNames) {
        addSentence(line, found);
    }
    Json& results = line["results"] = Json::array();
    for (const Match& match : found.matches) {
        Json& result = results.emplace_back();
        setPath(result, "path", found.catalogue->find(match.photo)->file.path);
        result["score"] = rounded(match.score);
        if (match.mark != Mark::None) {
            result["mark"] = nameOf(match.mark);
        }
        if (const std::optional<double> second = secondOf(match, *found.catalogue)) {
            result["at"] = *second;
        }
        const Group group = groupOf(match, found);
        if (group != Group::None) {
            result["likely"] = group != Group::Unlikely;
        }
        if (const std::string_view matched = nameMatchedBy(group); !matched.empty()) {
            result["matched"] = matched;
        }
    }
    return line;
}

std::string matchesForPerson(const std::string& name, const Results& found) {
    const std::string words = fmt::format("“{}”", printable(found.query.text));
    std::string text = found.query.like.empty() && !found.query.sketch
                           ? words + ":\n"
                           : fmt::format("Like {}{}:\n", printable(name),
                                         found.query.text.empty() ? "" : ", " + words);
    for (const Mention& mention : found.sentence.mentions) {
        if (mention.isFilter) {
            text += fmt::format("      {}: {}\n", nameOf(mention.meant().kind),
                                printable(mention.inWords()));
        }
    }
    Group group = Group::None;
    for (int place = 0; const Match& match : found.matches) {
        if (std::exchange(group, match.group) != group && group == Group::Unlikely) {
            text += "      less likely:\n";
        }
        std::string remark(match.mark != Mark::None ? nameOf(match.mark) : "");
        if (const std::string_view matched = nameMatchedBy(match.group); !matched.empty()) {
            remark = match.group < Group::Keyword ? fmt::format("{} name", matched) : matched;
        }
        const std::optional<double> second = secondOf(match, *found.catalogue);
        text += fmt::format("{:4}  {:.3f}  {}{}{}\n", ++place, match.score,
                            printable(found.catalogue->find(match.photo)->file.path),
                            second ? " at " + playingTimeText(*second) : "",
                            remark.empty() ? "" : fmt::format("  ({})", remark));
    }
    return text;
}

} // namespace

void printMatches(const CommonArguments& common, const std::string& name, const Results& found) {
    if (common.json) {
        printJson(matchesAsJson(name, found));
    } else if (outputIsTerminal()) {
        printResult(matchesForPerson(name, found));
    } else {
        std::string paths;
        for (const Match& match : found.matches) {
            paths += lineOf(common.folder / found.catalogue->find(match.photo)->file.path);
        }
        printResult(paths);
    }
}

} // namespace semblance::cli
