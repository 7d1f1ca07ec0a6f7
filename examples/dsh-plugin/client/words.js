/* global usePage */
/* exported useWords */

const englishWords = {
  diagram: "Diagram",
  diagrams: "Diagrams",
  drawing: "Drawing…",
  cannotDraw: "This diagram cannot be drawn",
  source: "Source",
  copy: "Copy",
  copied: "Copied",
  copyFailed: "Could not copy",
  download: "Download",
  enlarge: "Enlarge",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  close: "Close",
  guidance: "Mermaid",
  guidanceHint: "Ask the model to explain with diagrams, in every conversation",
  preview: "Preview",
  open: "Open in browser",
  copyHTML: "Copy HTML",
  truncated: "Only the start of this file is shown. Open it to see the rest.",
};

/** @type {typeof englishWords} */
const chineseWords = {
  diagram: "图表",
  diagrams: "图表",
  drawing: "正在绘制…",
  cannotDraw: "无法绘制此图表",
  source: "源码",
  copy: "复制",
  copied: "已复制",
  copyFailed: "复制失败",
  download: "下载",
  enlarge: "查看大图",
  zoomIn: "放大",
  zoomOut: "缩小",
  fit: "适应窗口",
  close: "关闭",
  guidance: "Mermaid",
  guidanceHint: "让模型在所有对话中优先用图表说明",
  preview: "预览",
  open: "在浏览器中打开",
  copyHTML: "复制 HTML",
  truncated: "仅显示了文件的开头部分，打开文件可查看完整内容。",
};

/** Returns the labels in the language that DSH is showing. */
function useWords() {
  return usePage(() => (document.documentElement.lang.startsWith("zh") ? chineseWords : englishWords));
}
