#include "ui/shell/keys_dialog.h"

#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>

namespace semblance::ui {
namespace {

using Keys = std::initializer_list<std::pair<QString, QString>>;

void addKeys(QGridLayout& grid, const QString& heading, Keys keys) {
    QLabel* title = label(heading, "strong");
    title->setContentsMargins(0, 14, 0, 2);
    grid.addWidget(title, grid.rowCount(), 0, 1, 2);
    for (const auto& [key, meaning] : keys) {
        const int line = grid.rowCount();
        grid.addWidget(label(key, "muted"), line, 0, Qt::AlignTop);
        grid.addWidget(paragraph(meaning, ""), line, 1);
    }
}

} // namespace

KeysDialog::KeysDialog(QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("keys");
    setWindowTitle(tr("Keyboard shortcuts"));
    resize(680, 600);
    auto* grid = new QGridLayout;
    grid->setContentsMargins(22, 0, 22, 18);
    grid->setVerticalSpacing(4);
    grid->setHorizontalSpacing(20);
    grid->setColumnStretch(1, 1);
    addKeys(
        *grid, tr("Anywhere"),
        {{"Ctrl+F", tr("Go to the search field.")},
         {"Ctrl+Shift+F", tr("Choose a filter.")},
         {"Ctrl+Shift+O, Ctrl+V", tr("Search with a picture from a file, or from the clipboard.")},
         {"Esc", tr("In Photos, end the selection, then the search, and then the filters.")},
         {"Alt+←, Alt+→", tr("In Photos, go back or forward through your searches.")},
         {"Ctrl+Z, Ctrl+Shift+Z", tr("Undo, or do it again.")},
         {tr("Ctrl+1 to Ctrl+9"), tr("Go to a page, in the sidebar’s order.")},
         {"F9, Ctrl+I", tr("Fold the sidebar, or hide the inspector.")},
         {"Ctrl++, Ctrl+−", tr("Make the thumbnails larger or smaller.")},
         {"F5", tr("Look for new photos now.")},
         {"Ctrl+O, Ctrl+W", tr("Open a folder, or close it.")},
         {"F10, Ctrl+Q", tr("Open the menu, or quit.")}});
    addKeys(
        *grid, tr("On photos"),
        {{"Enter, Space", tr("View the photo.")},
         {"C", tr("View two to four side by side.")},
         {tr("0 to 5, H"), tr("Give stars, or make it a favourite.")},
         {"B, Shift+B",
          tr("Add it to the album that you are filling or take it out, or choose another album.")},
         {"E", tr("Edit the details.")},
         {"R, Shift+R", tr("Turn it right or left.")},
         {"Del", tr("Take it out of this album.")},
         {"Ctrl+Shift+←, →", tr("Move it earlier or later in this album.")},
         {"F, +, −", tr("Find similar photos, or ask for more or less like it.")},
         {"Ctrl+E, Shift+S", tr("Export, or play a slideshow.")},
         {"Ctrl+C", tr("Copy the files and their paths.")}});
    addKeys(*grid, tr("In the viewer"),
            {{"←, →, Home, End", tr("Go to another photo, at the same zoom.")},
             {"Z, +, −", tr("Switch between 100% and the whole photo, or zoom in or out.")},
             {"Shift+←, →, ↑, ↓", tr("Move around in the photo.")},
             {"C, N", tr("Add a photo side by side, or choose the next of them.")},
             {"P, Shift+P", tr("Outline the faces, or open their menu.")},
             {"M", tr("Mark a face that was missed.")},
             {"T, Ctrl+Shift+C", tr("Show the written text, or copy it.")},
             {"F11", tr("Fill the screen.")}});
    addKeys(*grid, tr("On a video in the viewer"),
            {{"Space, K", tr("Play or pause. K also plays a Live Photo.")},
             {"J, L", tr("Go five seconds back or forward.")},
             {"G, Shift+G", tr("Go to the next match, or the one before.")},
             {"S, F", tr("Turn the sound off or on, or search by this frame.")}});
    addKeys(*grid, tr("In a slideshow"),
            {{"Space, ←, →", tr("Pause, or go back or forward.")},
             {"+, −", tr("Give each photo more or less time.")},
             {"S, Esc", tr("Turn the sound off or on, or end the slideshow.")}});
    addKeys(*grid, tr("On People"),
            {{"F2", tr("Change a name. To give one, just type it.")},
             {"Enter, Space", tr("Show their photos, or check their faces.")},
             {"Ctrl+M, Del", tr("Merge people, or hide them.")},
             {"Alt+Y, Alt+N, Alt+S", tr("Answer yes or no, or skip the question.")},
             {"Ctrl+L", tr("Review all lookalikes.")}});
    addKeys(*grid, tr("On a person’s faces"),
            {{"Del, Shift+Del", tr("Say that it is not this person, or not a face.")},
             {"M, S", tr("Move the faces to another name, or make a new person of them.")}});
    addKeys(*grid, tr("On Places and Similarity"),
            {{"←, →, ↑, ↓, +, −", tr("Move the map, or zoom.")},
             {"Home, L", tr("Show everything, or select with the lasso.")},
             {"N, Shift+N", tr("On Places, go to the next pin or the one before.")},
             {"Enter, A", tr("On Places, zoom in on that pin, or choose all that is in view.")}});
    addKeys(*grid, tr("On Duplicates"),
            {{"Space, Ctrl+A", tr("Tick a file, or all the spare ones.")},
             {"Del", tr("Move the ticked files to the trash.")},
             {"N, P", tr("Say that they are not duplicates, or prefer this folder.")},
             {"T", tr("Go to the next list.")},
             {"Enter, D, Z", tr("Compare two files, and then show their differences or zoom.")}});
    QWidget* list = scrolling(grid);
    list->setAccessibleName(windowTitle());
    list->setFocusPolicy(Qt::StrongFocus);
    setLayout(column({list}));
}

} // namespace semblance::ui
