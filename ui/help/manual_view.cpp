#include "ui/help/manual_view.h"

#include "ui/base/fonts.h"
#include "ui/base/theme.h"
#include "ui/base/widgets.h"
#include "ui/help/manual.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>

#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <cmath>
#include <numeric>

namespace quantscope {
namespace {

/// A stretch of text with one format. Changing a format joins and splits fragments, so they are listed first.
struct TextRun {
    QTextCursor cursor{};
    QTextCharFormat format{};
};

std::vector<TextRun> runsIn(const QTextBlock& block)
{
    std::vector<TextRun> runs;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        QTextCursor cursor(block);
        cursor.setPosition(part.fragment().position());
        cursor.setPosition(part.fragment().position() + part.fragment().length(), QTextCursor::KeepAnchor);
        runs.push_back({cursor, part.fragment().charFormat()});
    }
    return runs;
}

bool isCodeBlock(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void spaceBlock(const QTextBlock& block, const Theme& theme)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool isParagraph = !cursor.currentTable() && !isCodeBlock(block);
    format.setLineHeight(scaled(4), QTextBlockFormat::LineDistanceHeight);
    format.setTopMargin(format.headingLevel() > 1 ? scaled(22) : 0);
    if (isParagraph && format.headingLevel() == 0 && !block.textList())
        format.setTopMargin(scaled(8));
    format.setBottomMargin(isParagraph ? scaled(8) : 0);
    if (isCodeBlock(block)) {
        format.setBackground(theme.well);
        format.setNonBreakableLines(false);
        format.setBottomMargin(isCodeBlock(block.next()) ? 0 : scaled(10));
    }
    cursor.setBlockFormat(format);
}

/// Links to the program's source have nowhere to go.
bool leadsSomewhere(const QUrl& link)
{
    return !link.isRelative() || link.path().isEmpty() || findManualPage(link.path());
}

void styleRuns(const QTextBlock& block, const Theme& theme)
{
    const int level = block.blockFormat().headingLevel();
    for (auto& [cursor, format] : runsIn(block)) {
        if (level > 0) {
            const std::array roles{TextRole::TaskFigure, TextRole::Figure, TextRole::Name};
            format.clearProperty(QTextFormat::FontSizeAdjustment);
            format.setFont(fontFor(roles.at(std::min<std::size_t>(level, roles.size()) - 1)));
        } else if (isCodeBlock(block) || format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies)) {
            format.setFont(fontFor(TextRole::Pattern));
            format.setBackground(theme.well);
        }
        if (format.isAnchor()) {
            format.setAnchor(leadsSomewhere(format.anchorHref()));
            format.setForeground(format.isAnchor() ? theme.accent : theme.ink);
            if (!format.isAnchor())
                format.clearProperty(QTextFormat::AnchorHref);
        }
        cursor.setCharFormat(format);
    }
}

/// By the length of each column's longest text. The root keeps a short column from being squeezed.
QList<QTextLength> columnWidthsOf(const QTextTable& table)
{
    std::vector<double> weights(table.columns());
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        const QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        double& weight = weights[cell.column()];
        weight = std::max(weight, std::sqrt(1.0 + cell.lastPosition() - cell.firstPosition()));
    }
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    QList<QTextLength> widths;
    for (const double weight : weights)
        widths << QTextLength(QTextLength::PercentageLength, 100 * weight / sum);
    return widths;
}

void styleTable(QTextTable& table, const Theme& theme)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(scaled(6));
    format.setBottomMargin(scaled(8));
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    format.setColumnWidthConstraints(columnWidthsOf(table));
    table.setFormat(format);
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat look = cell.format().toTableCellFormat();
        look.setBottomBorder(1);
        look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        look.setBottomBorderBrush(cell.row() == 0 ? theme.outline : theme.divider);
        cell.setFormat(look);
    }
}

} // namespace

ManualView::ManualView()
{
    named(this, "manualText", tr("Page of the manual"));
    setOpenLinks(false);

    setFrameShape(QFrame::NoFrame);
    QFont reading = fontFor(TextRole::PanelTitle);
    reading.setWeight(QFont::Normal);
    setFont(reading);
    document()->setUndoRedoEnabled(false);
}

void ManualView::showPage(const ManualPage& page)
{
    if (std::exchange(m_page, &page) != &page)
        typeset();
}

void ManualView::typeset()
{
    const Theme theme(palette());
    setExtraSelections({});
    document()->setMarkdown(m_page->markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                                  QTextDocument::MarkdownNoHTML);
    document()->setDocumentMargin(scaled(24));
    // As one edit, the page is laid out once.
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        spaceBlock(block, theme);
        styleRuns(block, theme);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, theme);
    }
    fitImages();
    edit.endEditBlock();
}

void ManualView::fitImages()
{
    const double room = viewport()->width() - 2 * document()->documentMargin();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (auto& [cursor, format] : runsIn(block)) {
            if (!format.isImageFormat())
                continue;
            QTextImageFormat image = format.toImageFormat();
            // The document itself would shrink it without smoothing.
            const QPixmap whole(manualFolder() + image.name());
            const double shown = std::clamp<double>(room, 1, std::max(whole.width(), 1));
            document()->addResource(QTextDocument::ImageResource, image.name(),
                                    whole.scaledToWidth(qRound(shown * devicePixelRatioF()), Qt::SmoothTransformation));
            image.setWidth(shown);
            cursor.setCharFormat(image);
        }
    }
}

bool ManualView::scrollToHeading(const QString& anchor)
{
    QTextBlock block = document()->begin();
    while (block.isValid() && (block.blockFormat().headingLevel() == 0 || anchorOf(block.text()) != anchor))
        block = block.next();
    // A long page is otherwise laid out bit by bit, and could not be scrolled that far yet.
    const QAbstractTextDocumentLayout* layout = document()->documentLayout();
    layout->documentSize();
    setTextCursor(QTextCursor(block.isValid() ? block : document()->begin()));
    verticalScrollBar()->setValue(block.isValid() ? qRound(layout->blockBoundingRect(block).top()) - scaled(12) : 0);
    return block.isValid();
}

void ManualView::highlight(const QStringList& words)
{
    const Theme theme(palette());
    QTextCharFormat mark;
    mark.setBackground(theme.warm);
    mark.setForeground(theme.textOn(theme.warm));
    QList<ExtraSelection> marks;
    for (const QString& word : words) {
        for (QTextCursor found = document()->find(word); !found.isNull(); found = document()->find(word, found))
            marks.append({found, mark});
    }
    setExtraSelections(marks);

    if (QTextCursor first = document()->find(words.value(0), textCursor()); !first.isNull()) {
        first.clearSelection();
        setTextCursor(first);
    }
}

void ManualView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() != QEvent::PaletteChange || !m_page)
        return;
    const int place = verticalScrollBar()->value();
    typeset();
    document()->documentLayout()->documentSize();
    verticalScrollBar()->setValue(place);
}

void ManualView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitImages();
}

} // namespace quantscope
