---@type vim.lsp.Config
return {
  cmd = { 'gusum-lsp', '--stdio' },
  filetypes = { 'markdown', 'text', 'rst', 'html', 'srt', 'vtt', 'quarto', 'rmd' },
  root_markers = { 'gusum.toml', '.git' },
  capabilities = {
    experimental = { gusum = { views = true } },
    textDocument = { codeLens = { dynamicRegistration = false } },
    workspace = { codeLens = { refreshSupport = true } },
  },
  handlers = {
    ['gusum/summary'] = function(_, summary, context)
      require('gusum.float').open(summary, context.client_id)
    end,
    ['gusum/status'] = function(_, status)
      require('gusum.float').follow(status)
    end,
    ['workspace/codeLens/refresh'] = function(_, _, context)
      require('gusum.lenses').refresh(context.client_id)
      return vim.NIL
    end,
  },
}
