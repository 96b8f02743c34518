#include "app/cli/match_output.h"

#include "app/cli/terminal.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

/// Empty unless it was found by a name.
std::string_view nameMatchedBy(const Match& match) {
    switch (match.group) {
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
    default:
        return {};
    }
}

Json matchesAsJson(const std::string& name, const Results& found) {
    Json line;
    setPath(line, "query", name);
    if (!found.query.text.empty()) {
        line["text"] = found.query.text;
    }
    Json& results = line["results"] = Json::array();
    for (const Match& match : found.matches) {
        Json& result = results.emplace_back();
        setPath(result, "path", found.catalogue->find(match.photo)->file.path);
        result["score"] = rounded(match.score);
        if (match.mark != Mark::None) {
            result["mark"] = nameOf(match.mark);
        }
        if (match.group != Group::None) {
            result["likely"] = match.group != Group::Unlikely;
        }
        if (const std::string_view matched = nameMatchedBy(match); !matched.empty()) {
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
    Group group = Group::None;
    for (int place = 0; const Match& match : found.matches) {
        if (std::exchange(group, match.group) != group && group == Group::Unlikely) {
            text += "      less likely:\n";
        }
        std::string remark(match.mark != Mark::None ? nameOf(match.mark) : "");
        if (const std::string_view matched = nameMatchedBy(match); !matched.empty()) {
            remark = match.group < Group::Keyword ? fmt::format("{} name", matched) : matched;
        }
        text += fmt::format("{:4}  {:.3f}  {}{}\n", ++place, match.score,
                            printable(found.catalogue->find(match.photo)->file.path),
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
            paths +=
                (common.folder / found.catalogue->find(match.photo)->file.path).string() + '\n';
        }
        printResult(paths);
    }
}

} // namespace semblance::cli
