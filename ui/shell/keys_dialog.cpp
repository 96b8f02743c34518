#include "ui/shell/keys_dialog.h"

#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>

namespace semblance::ui {
namespace {

QLayout* keysUnder(const QString& heading,
                   std::initializer_list<std::pair<const char*, const char*>> keys) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    grid->setHorizontalSpacing(14);
    grid->setColumnMinimumWidth(0, 130);
    grid->setColumnStretch(1, 1);
    for (int line = 0; const auto& [key, meaning] : keys) {
        grid->addWidget(label(key, "muted"), line, 0);
        grid->addWidget(label(meaning), line++, 1);
    }
    return column({label(heading, "strong"), grid}, 5);
}

} // namespace

KeysDialog::KeysDialog(QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("keys");
    setWindowTitle("Keys");
    QLayout* anywhere =
        keysUnder("Anywhere", {{"Ctrl+F", "search"},
                               {"Ctrl+Shift+F", "filter"},
                               {"Ctrl+Shift+O, Ctrl+V", "search with a file, or the clipboard"},
                               {"Esc", "end the search, and then the filters"},
                               {"Alt+←, Alt+→", "back, forward"},
                               {"Ctrl+Z, Ctrl+Shift+Z", "undo, do again"},
                               {"Ctrl+9, Ctrl+1 to 8", "People, the other pages"},
                               {"F9, Ctrl+I", "the sidebar, the inspector"},
                               {"Ctrl++, Ctrl+−", "the size of thumbnails"},
                               {"F5", "look at every file now"},
                               {"Ctrl+O, Ctrl+W", "open a folder, close it"},
                               {"F10, Ctrl+Q", "the menu, quit"}});
    QLayout* photos =
        keysUnder("On photos", {{"Enter, Space", "view"},
                                {"C", "two to four side by side"},
                                {"0 to 5, H", "stars, favourite"},
                                {"B, Shift+B", "add to the last album, or to another"},
                                {"E", "edit the details"},
                                {"R, Shift+R", "turn right, turn left"},
                                {"Delete", "take out of this album"},
                                {"Ctrl+Shift+←, →", "earlier or later in this album"},
                                {"F, +, −", "find similar, more like it, less like it"},
                                {"Ctrl+C", "copy paths"}});
    QLayout* viewer =
        keysUnder("In the viewer", {{"←, →, Home, End", "another photo, at the same zoom"},
                                    {"Z, +, −", "100% or fit, zoom in, zoom out"},
                                    {"Shift+arrows", "pan"},
                                    {"C, N", "one more side by side, the next of them"},
                                    {"P, Shift+P", "outline the faces, their menu"},
                                    {"M", "mark a missed face"},
                                    {"T, Ctrl+Shift+C", "show the written text, copy it"},
                                    {"F11", "full screen"}});
    QLayout* video =
        keysUnder("On a video in the viewer", {{"Space, K", "play or pause; K plays a Live Photo"},
                                               {"J, L", "five seconds back, forward"},
                                               {"G, Shift+G", "the next match, the one before"},
                                               {"S, F", "sound off or on, search by this frame"}});
    QLayout* map = keysUnder("On Places and Similarity", {{"arrows, +, −", "pan, zoom"},
                                                          {"Home, L", "show everything, lasso"}});
    QLayout* places = keysUnder("On Places", {{"N, Shift+N", "the next pin, the one before"},
                                              {"Enter", "zoom in on that pin"},
                                              {"A", "make the view the area"}});
    QLayout* duplicates =
        keysUnder("On Duplicates", {{"Space, Ctrl+A", "tick a file, tick all spare ones"},
                                    {"Delete", "move the ticked to the trash"},
                                    {"N, P", "not duplicates, prefer this folder"},
                                    {"T, D, Z", "the next list, differences, zoom"}});
    QLayout* people =
        keysUnder("On People", {{"letters, F2", "name or rename"},
                                {"Space, Ctrl+Enter", "their faces, their photos"},
                                {"Ctrl+M, Delete", "merge, hide"},
                                {"Alt+Y, N, S; Ctrl+L", "yes, no, skip; all lookalikes"}});
    QLayout* faces =
        keysUnder("On a person’s faces", {{"Delete, Shift+Delete", "not this person, not a face"},
                                          {"M, S", "move to a name, split off"}});
    setLayout(row({column({anywhere, photos, Stretch{}}, 16),
                   column({viewer, video, duplicates, Stretch{}}, 16),
                   column({people, faces, map, places, Stretch{}}, 16)},
                  32, {22, 18, 22, 18}));
}

} // namespace semblance::ui
