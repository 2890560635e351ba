#include "ui/widgets/file_dialogs.h"

#include "core/base/user_settings.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QRegularExpression>
#include <QTreeView>

namespace flowsieve {

namespace {

/// Qt's own dialog, which stands in where the desktop has none, cuts sizes and dates short.
void widenColumns(QFileDialog& dialog)
{
    const auto* files = dialog.findChild<QTreeView*>("treeView");
    if (!files)
        return;
    dialog.resize(QSize(56, 32) * dialog.fontMetrics().height());
    files->header()->setStretchLastSection(false);
    files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

QStringList askFor(QFileDialog::FileMode mode, QWidget* parent, const QString& title, const FileKind& kind,
                   const QString& name = {})
{
    constexpr QLatin1String folderKey("lastFolder");
    QFileDialog dialog(parent, title, userSettings().value(folderKey).toString(), kind.filter);
    dialog.setFileMode(mode);
    widenColumns(dialog);
    if (mode == QFileDialog::AnyFile) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(kind.suffix);
        dialog.selectFile(name + u'.' + kind.suffix);
        QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString& filter) {
            if (const auto first = QRegularExpression(R"(\*\.(\w+))").match(filter); first.hasMatch())
                dialog.setDefaultSuffix(first.captured(1));
        });
    }
    if (dialog.exec() != QDialog::Accepted)
        return {};
    userSettings().setValue(folderKey, QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

QStringList askForFilesToOpen(QWidget* parent, const QString& title, const FileKind& kind)
{
    return askFor(QFileDialog::ExistingFiles, parent, title, kind);
}

QString askForFileToOpen(QWidget* parent, const QString& title, const FileKind& kind)
{
    return askFor(QFileDialog::ExistingFile, parent, title, kind).value(0);
}

QStringList askForFolderToOpen(QWidget* parent, const QString& title)
{
    return askFor(QFileDialog::Directory, parent, title, {});
}

QString askForFileToSave(QWidget* parent, const QString& title, const FileKind& kind, const QString& name)
{
    return askFor(QFileDialog::AnyFile, parent, title, kind, name).value(0);
}

} // namespace flowsieve
