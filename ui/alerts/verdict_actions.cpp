#include "ui/alerts/verdict_actions.h"

#include "ui/alerts/note_dialog.h"
#include "ui/widgets/layouts.h"

#include <QActionGroup>
#include <QToolButton>

namespace flowsieve {

VerdictActions::VerdictActions(Casebook& casebook, std::function<Rows()> selectedRows, QWidget* scope)
    : QWidget(scope)
    , m_casebook(casebook)
    , m_selectedRows(std::move(selectedRows))
    , m_needSelection(new QActionGroup(this))
{
    setLayout(rowOf({}, 4));
    for (const auto& [verdict, text, key] :
         {std::tuple(Verdict::Attack, tr("Mark as an attack"), Qt::Key_A),
          std::tuple(Verdict::Benign, tr("Mark as benign"), Qt::Key_B),
          std::tuple(Verdict::Unsure, tr("Mark as unsure"), Qt::Key_U),
          std::tuple(Verdict::None, tr("Take the verdict back"), Qt::Key_Delete)}) {
        QAction* action = addKey("verdict " + verdictNames(verdict), text, key);
        connect(action, &QAction::triggered, this, [this, chosen = verdict] { decide(chosen); });
        if (verdict != Verdict::None)
            addButton(action, verdictTitle(verdict));
    }
    QAction* note = addKey("note", tr("Write a note…"), Qt::Key_N);
    connect(note, &QAction::triggered, this, &VerdictActions::askForNote);
    addButton(note, tr("Note…"));

    QAction* undo = casebook.history().createUndoAction(this);
    QAction* redo = casebook.history().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    addActions({undo, redo});
    addButton(undo, tr("Undo"));

    for (QAction* action : actions())
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    scope->addActions(actions());
}

QAction* VerdictActions::addKey(const QString& name, const QString& text, const QKeySequence& key)
{
    QAction* action = m_needSelection->addAction(addAction(text, key));
    action->setObjectName(name);
    action->setAutoRepeat(false);
    action->setToolTip(tr("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
    return action;
}

void VerdictActions::addButton(QAction* action, const QString& text)
{
    action->setIconText(text);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::NoFocus); // the keys stay with the table
    layout()->addWidget(button);
}

void VerdictActions::setAvailable(bool available)
{
    m_needSelection->setEnabled(available);
}

void VerdictActions::decide(Verdict verdict)
{
    m_casebook.judge(tr("the verdict"), m_selectedRows(),
                     [verdict](Judgement& judgement) { judgement.verdict = verdict; });
    if (verdict != Verdict::None)
        emit decided();
}

void VerdictActions::askForNote()
{
    const Rows rows = m_selectedRows();
    if (rows.empty() || !m_casebook.flows())
        return;
    const std::shared_ptr<const Table> table = m_casebook.flows()->table;
    const std::vector<JudgedRows> standing = m_casebook.flows()->verdicts->standingOf(rows);
    const QString& first = standing.front().judgement.note;
    const bool adds =
        std::ranges::any_of(standing, [&](const JudgedRows& some) { return some.judgement.note != first; });
    const std::optional<QString> note =
        adds ? editNote(this, tr("These rows have different notes. Add to each:"), {})
             : editNote(this, tr("A note on these %Ln rows:", nullptr, static_cast<int>(rows.size())), first);
    // A job may have brought another data set meanwhile.
    if (note && m_casebook.flows() && m_casebook.flows()->table == table) {
        m_casebook.judge(tr("the note"), rows, [&](Judgement& judgement) {
            judgement.note = adds ? (judgement.note + u'\n' + *note).trimmed() : *note;
        });
    }
}

} // namespace flowsieve
