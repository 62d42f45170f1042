local M = {}

function M.check()
  vim.health.start('GUSUM')
  if vim.fn.has('nvim-0.11') == 0 then
    return vim.health.error('Neovim 0.11 or later is needed')
  end
  local program = vim.lsp.config.gusum.cmd[1]
  if vim.fn.executable(program) == 0 then
    return vim.health.error(program .. ' was not found', {
      "Run `uv tool install .` in a copy of GUSUM's source",
      "Or give its path: require('gusum').setup({ cmd = { '/path/to/gusum-lsp' } })",
    })
  end
  local run = vim.system({ program, '--version' }, { text = true }):wait()
  if run.code == 0 then
    vim.health.ok(vim.trim(run.stdout) .. ' at ' .. vim.fn.exepath(program))
  else
    vim.health.error(program .. ' does not start: ' .. run.stderr)
  end
  if vim.lsp.is_enabled and not vim.lsp.is_enabled('gusum') then
    vim.health.warn('the server is not enabled', "Call require('gusum').setup()")
  end
  for _, client in ipairs(vim.lsp.get_clients({ name = 'gusum' })) do
    vim.health.ok(('running, for %d buffer(s)'):format(vim.tbl_count(client.attached_buffers)))
  end
end

return M
