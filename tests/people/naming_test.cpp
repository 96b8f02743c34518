#include "core/collection/people/lookalikes.h"
#include "core/collection/people/portraits.h"
#include "core/collection/photo_edit.h"
#include "tests/people/family.h"
#include "tests/support/test.h"

namespace semblance::test {

class NamingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNameGoesToAllOfAPersonsPhotosAndToLaterOnes() {
        Family family{"1", "12", "21", "3", ""};
        QCOMPARE(family.everybody(), "?:abc ?:bc ?:d");
        QVERIFY(family.people().all().back().isStranger());
        family.name('a', 0, " Marta ");
        family.add("31");
        family.update();
        QCOMPARE(family.everybody(), "?:bc ?:df Marta:abcf");
        QVERIFY(family.photo('f').metadata().people == std::vector<std::string>{"Marta"});

        family.collection->editPicks([&](Picks& picks) { picks.apply(family.undoing); });
        QCOMPARE(family.everybody(), "?:abcf ?:bc ?:df");
        QVERIFY(family.photo('f').metadata().people.empty());
    }

    void oneNameIsOnePerson() {
        const Family family{"1", "1", "2", "2", "3"};
        family.name('a', 0, "Marta");
        family.name('c', 0, "MARTA");
        QCOMPARE(family.everybody(), "?:e MARTA:abcd");
        family.edit([&](PeopleEditor& editor) {
            editor.merge(std::array{family.face('e').person, family.face('a').person});
        });
        QCOMPARE(family.everybody(), "MARTA:abcde");
        family.name('a', 0, "");
        QCOMPARE(family.everybody(), "?:abcde");
        VERIFY_CONTAINS(messageOf<UsageError>([&] { family.name('a', 0, std::string(121, 'x')); }),
                        "120 characters");
    }

    void aFaceThatLeavesDoesNotTakeItsGroupAlong() {
        Family family{"1", "1", "1", "1", "1"};
        family.edit(
            [&](PeopleEditor& editor) { editor.move(std::array{family.placeOf('a')}, "Jonas"); });
        QCOMPARE(family.everybody(), "?:bcde Jonas:a");
        family.edit([&](PeopleEditor& editor) {
            editor.move(std::array{family.placeOf('b'), family.placeOf('c')}, "");
        });
        family.name('d', 0, "Marta");
        family.edit([&](PeopleEditor& editor) { editor.reject(std::array{family.placeOf('e')}); });
        QCOMPARE(family.people().find(personCalled("Marta"))->faces.size(), 1U);

        // Who a face is not follows that person to a new name.
        family.name('d', 0, "Mum");
        QCOMPARE(std::ranges::count(family.face('e').isNot, personCalled("Mum")), 1);
    }

    void newFacesOfASplitGroupGoToTheNearerPerson() {
        Family family{"1", "1", "1", "2", "2"};
        const auto asSister = [&](const std::string& name, int take) {
            family.faces[name] = {plantedFace(vectorOfPerson(2, take, 1, 0.65F))};
        };
        asSister("d.jpg", 0);
        asSister("e.jpg", 1);
        deleteStoredFaces(*family.collection->library());
        family.update();
        QCOMPARE(family.everybody(), "?:abcde");
        family.name('a', 0, "Marta");
        family.edit([&](PeopleEditor& editor) {
            editor.reject(std::array{family.placeOf('d'), family.placeOf('e')});
        });
        family.add("1");
        asSister(family.add("2"), 2);
        family.update();
        QCOMPARE(family.everybody(), "?:deg Marta:abcf");
    }

    void nobodyIsTwiceInAPhotoByGrouping() {
        Family family{"1", "2"};
        family.name('a', 0, "Marta");
        family.name('b', 0, "Marta");
        family.add("12");
        family.update();
        QCOMPARE(family.everybody(), "?:c Marta:abc");
    }

    void theLikeliestAreOfferedUntilTheyAreRefused() {
        Family family{"1", "1", "2", "3", "41", "5"};
        for (const auto& [name, person, kinship] :
             {std::tuple("c.jpg", 2, 0.43F), {"d.jpg", 3, 0.45F}, {"e.jpg", 4, 0.45F}}) {
            family.faces[name][0].vector = vectorOfPerson(person, 0, 1, kinship);
        }
        deleteStoredFaces(*family.collection->library());
        family.update();
        family.name('a', 0, "Marta");
        const auto offered = [&] {
            std::string letters;
            for (const Person* person :
                 candidatesFor(*family.people().find(personCalled("Marta")), family.people())) {
                letters += family.lettersOf(person->photos());
            }
            std::ranges::sort(letters);
            return letters;
        };
        // The one who stands beside her is as alike, but cannot be her.
        QCOMPARE(offered(), "cd");
        family.edit([&](PeopleEditor& editor) {
            editor.keepApart(std::array{family.face('c').person}, personCalled("Marta"));
        });
        family.edit(
            [&](PeopleEditor& editor) { editor.hide(std::array{family.face('d').person}, true); });
        QCOMPARE(offered(), "");
        QVERIFY(family.people().find(family.face('d').person)->isHidden);
    }

    void aMissedFaceIsMarkedAndAFalseOneDismissed() {
        const Family family{"1", "", "2"};
        family.edit([&](PeopleEditor& editor) {
            editor.mark({family.photo('b').key.id, {0.9F, -0.1F, 0.3F, 0.3F}}, "Jonas");
        });
        family.edit([&](PeopleEditor& editor) { editor.dismiss(std::array{family.placeOf('c')}); });
        QCOMPARE(family.everybody(), "?:a Jonas:b");
        VERIFY_NEAR(family.face('b').box.width, 0.1, 1e-6);
        QVERIFY(portraitOf(family.face('b'), family.collection->state(), Job()).size ==
                (Size{portraitSide, portraitSide}));

        family.edit([&](PeopleEditor& editor) {
            editor.mark({family.photo('c').key.id, plantedFace({}).box}, "Jonas");
        });
        QCOMPARE(family.everybody(), "?:a Jonas:bc");
        QVERIFY(family.face('c').found != nullptr);

        family.collection->editPicks([&](Picks& picks) {
            PhotoEdit{.resets = true}.applyTo(picks, std::array{&family.photo('b')});
        });
        QCOMPARE(family.everybody(), "?:a Jonas:bc");
    }

    void peopleAreFiltersInASentence_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("photos");
        for (const auto& [text, photos] : {std::pair("Marta", "abcde"),
                                           {"marta and jonas", "bc"},
                                           {"Marta without Jonas", "ade"},
                                           {"only Marta", "ae"},
                                           {"photos of just marta", "ae"},
                                           {"Marta alone", "ae"},
                                           {"Marta by herself", "ae"},
                                           {"Marta on her own", "ae"},
                                           {"only Marta and Jonas", "b"},
                                           {"only mum", "g"},
                                           {"Jonas or Mum", "bcfg"}}) {
            QTest::newRow(text) << text << photos;
        }
    }

    void peopleAreFiltersInASentence() {
        const QFETCH(QString, text);
        const QFETCH(QString, photos);
        Family family{"1", "12", "123", "14", "15", "2", "3"};
        family.faces["e.jpg"][1].box = {0.8F, 0.1F, 0.04F, 0.05F};
        deleteStoredFaces(*family.collection->library());
        family.update();
        family.name('a', 0, "Marta Example");
        family.name('f', 0, "Jonas");
        family.name('g', 0, "Mum");
        QCOMPARE(family.found({.text = text.toStdString(), .findsNames = true}),
                 photos.toStdString());
        QCOMPARE(family.found({.filter = {.people = {"marta"}, .nobodyElse = true}}), "ae");
    }

    void aWholeNameComesBeforeAPartOfOne() {
        const Family family{"1", "2", "12"};
        family.name('a', 0, "Anna");
        family.name('b', 0, "Anna Maria");
        QCOMPARE(family.found({.filter = {.people = {"anna"}}}), "ac");
        QCOMPARE(family.found({.text = "only Anna", .findsNames = true}), "a");
        QCOMPARE(family.found({.text = "Maria", .findsNames = true}), "bc");
    }

    void whatIsSaidOfAFaceHoldsForItsCopies() {
        Family family{"1", "1"};
        copy(family / "a.jpg", family / "x.jpg");
        family.faces["x.jpg"] = family.faces["a.jpg"];
        family.update();
        family.name('a', 0, "Marta");
        family.edit([&](PeopleEditor& editor) { editor.reject(std::array{family.placeOf('a')}); });
        QCOMPARE(family.everybody(), "?:ax Marta:b");
    }

    void aPictureOfAFaceFindsThatPersonFirst() {
        const Family family{"1", "2", "21", "3", "321", "2", "", "3"};
        Job job;
        indexCollection(*family.collection, {.settings = smallSettings()}, job);
        const auto samePerson = [&](const Example& example) {
            const Results results = answer({.like = {example}}, family.collection->state(), job);
            std::vector<PhotoId> photos;
            for (const Match& match : results.matches) {
                if (match.group != Group::Person) {
                    break;
                }
                photos.push_back(match.photo);
            }
            return results.matches.size() == 8 &&
                           std::ranges::is_sorted(results.matches, std::greater(), &Match::score)
                       ? family.lettersOf(photos)
                       : "a faulty list";
        };
        const SeenFace& second = family.face('c', 1);
        QCOMPARE(samePerson({second.photo, second.box}), "ace");
        QCOMPARE(samePerson({family.photo('b').key.id, Region{0, 0.2F, 0.3F, 0.5F}}), "bcef");
        // Neither a group nor a landscape is a picture of one face.
        QCOMPARE(samePerson({family.photo('e').key.id}), "");
        QCOMPARE(samePerson({family.photo('g').key.id}), "");
    }
};

SEMBLANCE_TEST(NamingTest)

} // namespace semblance::test

#include "naming_test.moc"
