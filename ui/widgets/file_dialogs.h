// File dialogs that start in the folder which was used last. They return nothing if they are cancelled.
#pragma once

#include <QStringList>

class QWidget;

namespace flowsieve {

struct FileKind
{
    QString filter;
    QString suffix; ///< Added to a name that is typed without one.
};

QStringList askForFilesToOpen(QWidget* parent, const QString& title, const FileKind& kind);
QString askForFileToOpen(QWidget* parent, const QString& title, const FileKind& kind);
QStringList askForFolderToOpen(QWidget* parent, const QString& title);
QString askForFileToSave(QWidget* parent, const QString& title, const FileKind& kind, const QString& name);

} // namespace flowsieve
