;;; gusum.el --- GUSUM's summaries through eglot  -*- lexical-binding: t -*-

;;; Commentary:

;; Load this file, then M-x eglot in a document.  Inlay hints and ElDoc show
;; the summaries; M-x eglot-code-actions has the commands.

;;; Code:

(require 'eglot)

;; `text-mode' is the parent of many modes, so this goes last: their own servers win.
(add-to-list 'eglot-server-programs '(text-mode . ("gusum-lsp" "--stdio")) t)
(add-to-list 'eglot-server-programs '((markdown-mode rst-mode) . ("gusum-lsp" "--stdio")))

(defun gusum--execute (name)
  "Run the server's command NAME at point."
  (let ((argument (list :uri (eglot-path-to-uri buffer-file-name)
                        :position (eglot--pos-to-lsp-position))))
    (eglot-execute (eglot-current-server)
                   (list :command (concat "gusum." name) :arguments (vector argument)))))

(defun gusum-next-key-sentence ()
  "Move to the next key sentence."
  (interactive)
  (gusum--execute "nextKeySentence"))

(defun gusum-previous-key-sentence ()
  "Move to the previous key sentence."
  (interactive)
  (gusum--execute "previousKeySentence"))

(defun gusum-insert-tldr ()
  "Insert a TL;DR, or update the one inserted earlier."
  (interactive)
  (gusum--execute "insertTldr"))

(provide 'gusum)
;;; gusum.el ends here
