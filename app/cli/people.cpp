#include "core/collection/people/people.h"

#include "app/cli/commands.h"
#include "app/cli/photo_paths.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/base/letter_case.h"
#include "core/collection/collection.h"
#include "core/collection/people/people_editor.h"
#include "core/indexing/face_switch.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

struct PeopleArguments {
    bool all = false;
    bool forget = false;
    /// Each is an id or a name.
    std::vector<std::string> who;
    /// Any of their faces in these photos, in place of the whole people.
    std::vector<std::string> paths;
    std::optional<std::string> name;
    bool merge = false;
    bool hide = false;
    bool show = false;
    bool reject = false;

    [[nodiscard]] bool edits() const { return name || merge || hide || show || reject; }
};

std::vector<PersonId> peopleMeant(const std::vector<std::string>& who, const People& people) {
    std::vector<PersonId> ids;
    for (const std::string& text : who) {
        const auto person = std::ranges::find_if(
            people.all(),
            [&, called = personCalled(tidied(text, longestTagText))](const Person& one) {
                return one.id == called || std::to_string(one.id) == text;
            });
        if (person == people.all().end()) {
            throw UsageError(fmt::format("nobody has the name or id '{:.200}'", text));
        }
        ids.push_back(person->id);
    }
    return ids;
}

std::vector<FacePlace> facesMeant(std::span<const PersonId> ids,
                                  const std::vector<std::string>& paths,
                                  const Catalogue& catalogue) {
    std::vector<FacePlace> faces;
    for (const PhotoId photo : photosAt(paths, catalogue)) {
        const std::size_t before = faces.size();
        std::ranges::copy_if(
            catalogue.people->facesIn(catalogue.pairs.shownFor(photo)), std::back_inserter(faces),
            [&](const SeenFace& face) { return std::ranges::count(ids, face.person) > 0; });
        if (faces.size() == before) {
            throw UsageError(
                fmt::format("{} does not show them", catalogue.find(photo)->file.path));
        }
    }
    return faces;
}

void editPeople(const PeopleArguments& arguments, Collection& collection) {
    const auto catalogue = collection.catalogue();
    const std::vector<PersonId> ids = peopleMeant(arguments.who, *catalogue->people);
    const std::vector<FacePlace> faces = facesMeant(ids, arguments.paths, *catalogue);
    collection.editPicks([&](Picks& picks) {
        PeopleEditor editor(*catalogue->people, picks);
        if (arguments.reject) {
            editor.reject(faces);
        } else if (arguments.name) {
            faces.empty() ? editor.name(ids, *arguments.name) : editor.move(faces, *arguments.name);
        } else if (arguments.merge) {
            editor.merge(ids);
        } else {
            editor.hide(ids, arguments.hide);
        }
    });
}

Json personAsJson(const Person& person, const Catalogue& catalogue) {
    Json entry{{"id", person.id}, {"name", person.name.empty() ? Json() : Json(person.name)}};
    if (person.isHidden) {
        entry["hidden"] = true;
    }
    for (const SeenFace* face : person.faces) {
        const Photo& photo = *catalogue.find(face->photo);
        const Region box = turnedRegion(face->box, photo.quarterTurns);
        Json& own = entry["faces"].emplace_back();
        setPath(own, "path", photo.file.path);
        own["box"] = {rounded(box.x), rounded(box.y), rounded(box.width), rounded(box.height)};
    }
    return entry;
}

void printPeople(const CommonArguments& common, const PeopleArguments& arguments,
                 const Catalogue& catalogue) {
    const std::vector<PersonId> chosen =
        arguments.edits() ? std::vector<PersonId>() : peopleMeant(arguments.who, *catalogue.people);
    Json people = Json::array();
    std::string text;
    for (const Person& person : catalogue.people->all()) {
        if (chosen.empty() ? !arguments.all && (person.isHidden || person.isStranger())
                           : std::ranges::count(chosen, person.id) == 0) {
            continue;
        }
        if (common.json) {
            people.push_back(personAsJson(person, catalogue));
        } else {
            text += fmt::format(
                "{:16}  {:6}  {}\n", person.id, person.photos().size(),
                printable(person.name.empty()
                              ? fmt::format("(no name; see {})",
                                            catalogue.find(person.faces.front()->photo)->file.path)
                              : person.name));
        }
    }
    common.json ? printJson({{"people", std::move(people)}}) : printResult(text);
}

void runPeople(const CommonArguments& common, const PeopleArguments& arguments, Job& job) {
    if (!arguments.paths.empty() && !arguments.reject && !arguments.name) {
        throw UsageError("--photo needs --name or --not");
    }
    Collection collection(common.folder, common.library, job);
    if (arguments.forget) {
        forgetFaces(collection, job);
        printMessage("faces are off, and all that was known of them is deleted");
    } else if (!currentCatalogue(collection, job, Need::Switched)->people->areSought()) {
        printMessage("faces are off for this library; `semblance index FOLDER --set faces=on` "
                     "finds them");
    }
    if (arguments.edits()) {
        editPeople(arguments, collection);
    }
    if (common.json || !arguments.edits()) {
        printPeople(common, arguments, *collection.catalogue());
    }
}

} // namespace

void addPeopleCommand(CommandLine& line) {
    auto arguments = std::make_shared<PeopleArguments>();
    CLI::App& app = line.addCommand(
        "people", "List the people in the photos, or say who they are",
        [=](const CommonArguments& common, Job& job) { runPeople(common, *arguments, job); });
    CLI::Option* who = app.add_option("PERSON", arguments->who, "An id from the list, or a name");
    app.add_flag("--all", arguments->all, "Also list those who are seen once, and the hidden");
    CLI::Option* photo =
        app.add_option("--photo", arguments->paths, "Mean only their face in this photo")
            ->transform(filePath())
            ->type_name("PATH")
            ->allow_extra_args(false);
    const std::array edits{
        app.add_option_function<std::string>(
               "--name", [=](const std::string& name) { arguments->name = name; },
               "Call them this. An empty name takes theirs away")
            ->type_name("NAME"),
        app.add_flag("--merge", arguments->merge, "They are one person"),
        app.add_flag("--hide", arguments->hide, "Leave them out of the list"),
        app.add_flag("--show", arguments->show, "List them again"),
        app.add_flag("--not", arguments->reject, "That face is not theirs")->needs(photo)};
    for (std::size_t i = 0; i < edits.size(); ++i) {
        edits.at(i)->needs(who);
        for (CLI::Option* earlier : std::span(edits).first(i)) {
            edits.at(i)->excludes(earlier);
        }
    }
    app.add_flag("--forget", arguments->forget,
                 "Turn faces off, and delete every trace of them and of their names")
        ->excludes(who);
}

} // namespace semblance::cli
